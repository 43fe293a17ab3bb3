package dev.tessera.infra.bench.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CourseTest {
    @Test
    void aWalkKeepsItsSpeedTurnsAboutOnceASecondAndStaysOffTheWalls() {
        var course = new Course(50, 30, new SplittableRandom(1));
        double x = 25;
        double y = 15;
        int turns = 0;
        for (int step = 0; step < 10_000; step++) {
            float before = Math.abs(course.dx());
            course.steer(x, y);
            turns += Math.abs(course.dx()) == before ? 0 : 1;
            x += course.dx() / 2;
            y += course.dy() / 2;

            assertThat(Math.hypot(course.dx(), course.dy())).isCloseTo(1, within(1e-6));
            assertThat(x).isBetween(0.3, 49.7);
            assertThat(y).isBetween(0.3, 29.7);
        }
        assertThat(turns).isBetween(900, 1100);
    }
}
