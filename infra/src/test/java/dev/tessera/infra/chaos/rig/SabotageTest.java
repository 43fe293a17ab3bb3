package dev.tessera.infra.chaos.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.infra.machine.StartFailure;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SabotageTest {
    private static final String COMMIT = "dev/tessera/store/commit/commit.lua";

    @TempDir
    Path folder;

    @Test
    void theFenceIsTakenOutOfCommitsAndCheckpoints() {
        Sabotage.FENCE.write(folder);
        assertThat(folder.resolve(COMMIT)).content().doesNotContain("holdsFence");
        assertThat(folder.resolve("dev/tessera/store/cell/checkpoint.lua"))
                .content()
                .doesNotContain("holdsFence");
    }

    @Test
    void aScriptThatLacksTheCheckStopsTheRun() {
        Sabotage.REPEAT.write(folder);
        assertThatThrownBy(() -> Sabotage.REPEAT.write(folder))
                .isInstanceOf(StartFailure.class)
                .hasMessageContaining("commit.lua: it lacks");
    }
}
