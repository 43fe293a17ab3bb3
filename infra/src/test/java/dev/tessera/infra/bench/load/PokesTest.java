package dev.tessera.infra.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Event;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PokesTest {
    private static final long AL = 7;
    private static final long BO = 8;

    private final Pokes pokes = new Pokes();

    @Test
    void onlyAPokeThatReachesItsTargetOnceIsDelivered() {
        for (int i = 0; i < 4; i++) {
            pokes.next(AL);
        }

        pokes.heard(AL, poked(0));
        pokes.heard(AL, poked(1));
        pokes.heard(AL, poked(1));
        pokes.heard(BO, poked(2));
        pokes.refused("too_far");
        pokes.heard(AL, Event.newBuilder().setName("wallet.changed").build());

        assertThat(pokes.count()).isEqualTo(new PokeCount(4, 1, 2, 2, Map.of("too_far", 1)));
    }

    private static Event poked(int number) {
        return Event.newBuilder()
                .setName("poked")
                .setData(ByteString.copyFromUtf8("{\"by\":\"9\",\"number\":" + number + "}"))
                .build();
    }
}
