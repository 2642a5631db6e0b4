package spritestage.ui.publish;

import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import spritestage.avatar.AvatarSettings;
import spritestage.sheet.Frame;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** The cells, the tools for the selected one, and the frames to fill it from. */
final class Composer {
    private final AvatarDraft draft;
    private final Region view;
    private final CellGrid grid;

    @FXML
    private Surface cells;

    @FXML
    private Label advice;

    @FXML
    private Region tools;

    @FXML
    private Button reset;

    @FXML
    private ComboBox<String> filter;

    @FXML
    private ListView<Frame> frames;

    Composer(Services services, AvatarDraft draft) {
        this.draft = draft;
        this.view = services.load("composer", this);
        this.grid = new CellGrid(cells, draft, services.theme(), () -> FrameStrip.selected(frames));
        draft.onChange(new FrameStrip(frames, filter, draft::sheet, grid::put)::refresh);
        grid.selected().addListener((property, was, now) -> present());
        draft.onChange(this::present);
    }

    Region view() {
        return view;
    }

    @FXML
    void mirror() {
        grid.change(AvatarSettings.Cell::mirrored);
    }

    /** Each button's user data is its step, as {@code dx,dy}. */
    @FXML
    void nudge(ActionEvent event) {
        String[] step = ((Node) event.getSource()).getUserData().toString().split(",", -1);
        grid.change(cell -> cell.nudged(Integer.parseInt(step[0]), Integer.parseInt(step[1])));
    }

    @FXML
    void reset() {
        grid.change(cell -> AvatarSettings.Cell.AUTOMATIC);
    }

    private void present() {
        tools.setDisable(!grid.isEditable());
        frames.setDisable(!grid.isEditable());
        reset.setDisable(!draft.settings().cells().containsKey(grid.selected().get()));
        advice.setText(
                grid.isEditable() ? "Drag a frame from below onto a cell" : "Cells can be changed only in Standard");
    }
}
