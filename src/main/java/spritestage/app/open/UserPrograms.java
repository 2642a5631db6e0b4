package spritestage.app.open;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import spritestage.app.preferences.UserSettings;
import spritestage.io.system.UserFolders;
import spritestage.program.ArtProgram;
import spritestage.program.Consents;
import spritestage.program.ProgramAccess;
import spritestage.program.ProgramTools;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;

/** The programs that a person has agreed to on this machine, run with the tools that their settings name. */
public class UserPrograms implements ProgramAccess {
    public static final Setting<Optional<String>> NODE = Setting.ofText("node", "Node");
    public static final Setting<Optional<String>> PXL = Setting.ofText("pxl", "pxl");

    private final UserFolders folders;
    private final Supplier<UserSettings> settings;
    private final boolean all;

    /** With {@code all}, the person has agreed to whatever program the files that they name now have. */
    public UserPrograms(UserFolders folders, Supplier<UserSettings> settings, boolean all) {
        this.folders = folders;
        this.settings = settings;
        this.all = all;
    }

    @Override
    public Optional<ProgramTools> tools() {
        SettingValues values = settings.get().values();
        return Optional.of(new ProgramTools(
                values.get(NODE).orElse("node"), values.get(PXL).map(Path::of).orElse(null), folders.cache()));
    }

    @Override
    public boolean allows(ArtProgram program) {
        return all || new Consents(folders).has(program);
    }
}
