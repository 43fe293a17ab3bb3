package dev.tessera.simulation.map;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads a content file into a record, in UTF-8 or, with a byte order mark, UTF-16. */
final class YamlFile {
    private static final int MAX_BYTES = 32 << 20;
    private static final int MAX_DEPTH = 16;
    private static final YAMLMapper YAML = YAMLMapper.builder(YAMLFactory.builder()
                    .loadSettings(
                            LoadSettings.builder().setCodePointLimit(MAX_BYTES).build())
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private YamlFile() {}

    static <T> T read(Path file, Class<T> type) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new ContentException(file + ": it is larger than " + (MAX_BYTES >> 20) + " MB.");
            }
            String text = decode(Files.readAllBytes(file));
            T value = text.isBlank() ? null : YAML.readValue(text, type);
            if (value == null) {
                throw new ContentException(file + ": it is empty.");
            }
            return value;
        } catch (CharacterCodingException e) {
            throw new ContentException(file + ": it is not UTF-8 text; save it as that.", e);
        } catch (IOException e) {
            throw new ContentException(file + ": it cannot be read (" + e + ").", e);
        } catch (JacksonException e) {
            String line = e.getLocation() == null || e.getLocation().getLineNr() < 1
                    ? ""
                    : ", line " + e.getLocation().getLineNr();
            throw new ContentException(file + line + ": " + cause(e), e);
        }
    }

    private static String decode(byte[] bytes) throws CharacterCodingException {
        boolean wide = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[0] ^ bytes[1]) == 1;
        Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        // Text pasted from a web page has no-break spaces, which YAML would take for letters.
        String text =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace('\u00A0', ' ');
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String cause(JacksonException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            return "there is no setting " + unknown.getPropertyName() + " here, only " + unknown.getKnownPropertyIds()
                    + ".";
        }
        if (!(e instanceof StreamReadException) && e.getPath().isEmpty()) {
            return "it must be a list of settings, each as \"name: value\".";
        }
        if (e instanceof StreamReadException || e.getCause() instanceof StreamReadException) {
            return "it is not valid YAML: " + e.getOriginalMessage().strip().replaceAll("\\s+", " ");
        }
        return e.getPath().stream()
                        .map(step ->
                                step.getPropertyName() == null ? "#" + (step.getIndex() + 1) : step.getPropertyName())
                        .collect(Collectors.joining(" "))
                + " has the wrong type of value.";
    }
}
