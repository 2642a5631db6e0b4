package spritestage.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoleTest {
    @ParameterizedTest
    @CsvSource({
        "WalkDown,walk-down",
        "walk_south,walk-down",
        "front walk,walk-down",
        "WALK/BACK,walk-up",
        "run-sw,run-down-left",
        "RunNorthEast,run-up-right",
        "run_southwest,run-down-left",
        "idle_left_up,idle-up-left",
        "idle NNW,idle-up-up-left",
        "walk-left-down-left,walk-left-down-left",
        "E_heavy_attack,heavy-attack-right",
        "left,left"
    })
    void readsTheActionAndDirection(String name, String written) {
        assertThat(Role.read(name).clipName()).isEqualTo(written);
        assertThat(Role.read(name).direction()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"download", "upper_cut", "news", "walk", ""})
    void findsNoDirectionInsideAWord(String name) {
        assertThat(Role.read(name).direction()).isNull();
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void everyDirectionReadsBackAndMirrors(Direction direction) {
        assertThat(Role.read("walk-" + direction)).isEqualTo(new Role("walk", direction));
        assertThat(direction.mirrored().toString())
                .isEqualTo(
                        direction.toString().contains("left")
                                ? direction.toString().replace("left", "right")
                                : direction.toString().replace("right", "left"));
    }
}
