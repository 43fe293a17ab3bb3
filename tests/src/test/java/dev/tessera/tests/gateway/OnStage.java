package dev.tessera.tests.gateway;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test class that uses the shared stage. */
@ExtendWith(Stage.Shared.class)
abstract class OnStage {
    Stage stage;

    @BeforeEach
    void takeStage(Stage shared) {
        stage = shared;
    }
}
