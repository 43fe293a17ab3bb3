package dev.tessera.simulation.ghost;

import com.google.protobuf.MessageLite;
import dev.tessera.protocol.border.Frame;
import dev.tessera.protocol.border.GhostRemoval;
import dev.tessera.protocol.border.GhostUpdate;
import dev.tessera.protocol.state.Letter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The next frame to one neighbour while it is put together. One that grows large leaves in parts. */
public final class Outbound {
    private static final int PART_BYTES = 1 << 20;

    private final List<Frame.Builder> parts = new ArrayList<>();
    private int bytes;
    private long lastNumber;

    public void letter(Letter letter) {
        roomFor(letter).addLetters(letter);
    }

    public void receipt(Letter receipt) {
        roomFor(receipt).addReceipts(receipt);
    }

    void update(GhostUpdate update) {
        roomFor(update).addUpdates(update);
    }

    void removal(GhostRemoval removal) {
        roomFor(removal).addRemovals(removal);
    }

    void handed(long entity) {
        last().addHanded(entity);
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    void clear() {
        parts.clear();
        bytes = 0;
    }

    /** Each part has the header, and a number of its own. */
    void send(Frame header, LongSupplier numbers, Consumer<Frame> link) {
        last();
        for (int i = 0; i < parts.size(); i++) {
            Frame.Builder part = parts.get(i).mergeFrom(header).setFollows(lastNumber);
            lastNumber = numbers.getAsLong();
            link.accept(part.setNumber(lastNumber)
                    .setBeginsAll(header.getBeginsAll() && i == 0)
                    .setContinued(i < parts.size() - 1)
                    .build());
        }
        clear();
    }

    private Frame.Builder roomFor(MessageLite content) {
        bytes += content.getSerializedSize();
        if (bytes > PART_BYTES) {
            bytes = content.getSerializedSize();
            parts.add(Frame.newBuilder());
        }
        return last();
    }

    private Frame.Builder last() {
        if (parts.isEmpty()) {
            parts.add(Frame.newBuilder());
        }
        return parts.get(parts.size() - 1);
    }
}
