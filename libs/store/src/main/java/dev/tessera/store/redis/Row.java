package dev.tessera.store.redis;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** A table that a script returned. Positions count from 0. */
public record Row(List<?> values) {
    public int size() {
        return values.size();
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public String text(int at) {
        return values.get(at) instanceof byte[] bytes
                ? new String(bytes, StandardCharsets.UTF_8)
                : values.get(at).toString();
    }

    public long number(int at) {
        return values.get(at) instanceof Long number ? number : Long.parseLong(text(at));
    }

    public ByteString bytes(int at) {
        return UnsafeByteOperations.unsafeWrap((byte[]) values.get(at));
    }

    public Row row(int at) {
        return new Row((List<?>) values.get(at));
    }

    public List<Row> rows() {
        return IntStream.range(0, size()).mapToObj(this::row).toList();
    }

    public List<Long> numbers() {
        return IntStream.range(0, size()).mapToObj(this::number).toList();
    }
}
