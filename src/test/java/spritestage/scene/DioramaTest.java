package spritestage.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spritestage.scene.scenery.Diorama;

class DioramaTest {
    /** A texel is lit at its middle, so a quad that ended within one would leave it unlit. */
    @Test
    void everyQuadShowsWholeTexels() {
        Stream.concat(Diorama.FIXTURES.stream(), Stream.of(Diorama.LAMP))
                .forEach(mesh -> assertThat(mesh.corners())
                        .isNotEmpty()
                        .allMatch(corner ->
                                Math.hypot(corner.u() - Math.rint(corner.u()), corner.v() - Math.rint(corner.v()))
                                        < 0.02));
    }
}
