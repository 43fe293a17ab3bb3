package dev.tessera.gateway.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.play.Input;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.play.ServerMessage;
import java.nio.ByteBuffer;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonPropertiesTest {
    private static final JsonMapper JSON = JsonMapper.shared();

    @Property(seed = "1", tries = 300)
    void argumentsReachTheHandlerAsTheyWereWritten(
            @ForAll @LongRange(min = 1, max = (1L << 53) - 1) long id,
            @ForAll("texts") String name,
            @ForAll("values") Object value,
            @ForAll boolean spaced)
            throws BadMessageException {
        String args = (spaced ? JSON.writerWithDefaultPrettyPrinter() : JSON.writer()).writeValueAsString(value);
        String space = spaced ? " \n" : "";
        String text = "{\"request\":{\"name\":" + JSON.writeValueAsString(name) + ",\"args\":" + space + args + space
                + ",\"id\":\"" + id + "\"}}";

        assertThat(Dialect.JSON.decode(UTF_8.encode(text)).getRequest())
                .isEqualTo(Request.newBuilder()
                        .setId(id)
                        .setName(name)
                        .setArgs(ByteString.copyFromUtf8(args))
                        .build());
    }

    @Property(seed = "2", tries = 300)
    void anInputKeepsItsFloats(@ForAll int seq, @ForAll float dx, @ForAll float dy) throws BadMessageException {
        Map<String, Object> input = Map.of("seq", Integer.toUnsignedLong(seq), "dx", (double) dx, "dy", (double) dy);

        assertThat(Dialect.JSON
                        .decode(ByteBuffer.wrap(JSON.writeValueAsBytes(Map.of("input", input))))
                        .getInput())
                .isEqualTo(Input.newBuilder().setSeq(seq).setDx(dx).setDy(dy).build());
    }

    @Property(seed = "3", tries = 300)
    void anEventsTextStaysTextAndItsDataStaysJson(@ForAll("texts") String name, @ForAll("values") Object data) {
        byte[] json = JSON.writeValueAsBytes(data);
        Event.Builder event = Event.newBuilder().setName(name).setData(ByteString.copyFrom(json));

        JsonNode written = JSON.readTree(
                Dialect.JSON.encode(ServerMessage.newBuilder().setEvent(event).build()));

        assertThat(written.at("/event/name").stringValue()).isEqualTo(name);
        assertThat(written.at("/event/data")).isEqualTo(JSON.readTree(json));
    }

    @Property(seed = "4", tries = 1000)
    void anyValueInAnyFieldIsReadOrCleanlyRefused(
            @ForAll("messages") Object message, @ForAll int at, @ForAll byte noise) {
        byte[] bytes = JSON.writeValueAsBytes(message);
        assertReadOrRefused(Dialect.JSON, bytes);
        bytes[Math.floorMod(at, bytes.length)] = noise;
        assertReadOrRefused(Dialect.JSON, bytes);
    }

    @Property(seed = "5", tries = 1000)
    void anyBytesAreReadOrCleanlyRefused(@ForAll Dialect dialect, @ForAll byte[] bytes) {
        assertReadOrRefused(dialect, bytes);
    }

    private static void assertReadOrRefused(Dialect dialect, byte[] bytes) {
        Throwable thrown = catchThrowable(() -> dialect.decode(ByteBuffer.wrap(bytes)));
        if (thrown != null) {
            assertThat(thrown).isInstanceOf(BadMessageException.class);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "\"", "\\", "}", "[", "\n", "\0", "é", "龍", "🐺")
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Object> values() {
        Arbitrary<Object> scalars = Arbitraries.oneOf(
                texts(), Arbitraries.bigIntegers(), Arbitraries.doubles(), Arbitraries.of(true, false));
        return Arbitraries.recursive(
                () -> scalars,
                inner -> Arbitraries.oneOf(
                        inner.list().ofMaxSize(3),
                        Arbitraries.maps(texts(), inner).ofMaxSize(3)),
                0,
                3);
    }

    @Provide
    Arbitrary<Object> messages() {
        Arbitrary<String> fields = Arbitraries.of("ticket", "lastEvent", "seq", "dx", "id", "name", "args", "sentAt");
        return Arbitraries.maps(
                        Arbitraries.of("hello", "input", "request", "ping"),
                        Arbitraries.maps(fields, values()).ofMaxSize(2))
                .ofSize(1)
                .asGeneric();
    }
}
