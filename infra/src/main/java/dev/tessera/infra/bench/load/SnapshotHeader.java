package dev.tessera.infra.bench.load;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import dev.tessera.protocol.play.ServerMessage;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The start of a snapshot, which is all that a player needs in order to walk. */
record SnapshotHeader(long tick, int ackSeq, float x, float y) {
    /** Reads it from a {@link ServerMessage} without copying or looking at the rest; null for another kind of message. */
    static @Nullable SnapshotHeader peek(ByteBuffer message) throws IOException {
        CodedInputStream in = CodedInputStream.newInstance(message);
        if (WireFormat.getTagFieldNumber(in.readTag()) != ServerMessage.SNAPSHOT_FIELD_NUMBER) {
            return null;
        }
        in.pushLimit(in.readRawVarint32());
        long tick = in.readUInt64();
        int ackSeq = in.readUInt32();
        in.skipRawBytes(1); // the flags
        return new SnapshotHeader(tick, ackSeq, in.readFloat(), in.readFloat());
    }
}
