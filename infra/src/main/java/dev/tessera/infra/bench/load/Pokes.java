package dev.tessera.infra.bench.load;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.play.Request;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;

/** Numbers each poke, and follows it to its target's event. Used on the swarm's thread only. */
final class Pokes {
    /** By the poke's number, as are the sets. */
    private final List<Long> targets = new ArrayList<>();

    private final BitSet arrived = new BitSet();
    private final BitSet doubled = new BitSet();
    private final Map<String, Integer> refusals = new TreeMap<>();

    /** A new poke, which counts as sent. It lacks its request id. */
    Request.Builder next(long target) {
        String args = "{\"target\":\"" + target + "\",\"number\":" + targets.size() + "}";
        targets.add(target);
        return Request.newBuilder().setName("poke").setArgs(ByteString.copyFromUtf8(args));
    }

    /** Passes over other events. Throws if the event is of no poke that was sent. */
    void heard(long player, Event event) {
        if (event.getName().equals("poked")) {
            int number = JsonMapper.shared()
                    .readTree(event.getData().toStringUtf8())
                    .required("number")
                    .asInt();
            boolean first = targets.get(number) == player && !arrived.get(number);
            (first ? arrived : doubled).set(number);
        }
    }

    void refused(String code) {
        refusals.merge(code, 1, Integer::sum);
    }

    PokeCount count() {
        return new PokeCount(
                targets.size(),
                (int) arrived.stream().filter(number -> !doubled.get(number)).count(),
                targets.size() - arrived.cardinality(),
                doubled.cardinality(),
                new TreeMap<>(refusals));
    }
}
