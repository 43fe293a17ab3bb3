package dev.tessera.simulation.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapFileTest {
    private static final String YARD = """
            viewRadius: 20
            legend:
              ".": {name: prés, walkable: true}
              "#": {name: wall, walkable: false}
            tiles: |
              ....#
              ....#
            markers:
              - {name: start, x: 1, y: 1}
            portals:
              - {x: 3, y: 1, radius: 0.5, toMap: yard, toMarker: start}
            """;

    @TempDir
    Path content;

    @Test
    void aMapReadsTheSameHoweverItWasSaved() throws IOException {
        GameMap plain = read(YARD.getBytes(UTF_8));
        assertThat(plain.scene().getTileRunsList()).containsExactly(4, 0, 1, 1, 4, 0, 1, 1);
        assertThat(plain.terrain().fits(4.5, 1)).isFalse();

        String windows = "\uFEFF" + YARD.replace("\n", "  \r\n") + "\r\n";
        for (byte[] saved : List.of(
                windows.getBytes(UTF_8),
                windows.getBytes(UTF_16LE),
                YARD.strip().replace(" ", "\u00A0").getBytes(UTF_8))) {
            assertThat(read(saved).scene()).isEqualTo(plain.scene());
        }
        assertThatThrownBy(() -> read(YARD.getBytes(ISO_8859_1))).hasMessageContaining("not UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            viewRadius: 20      ~ viewRadus: 20     ~ no setting viewRadus
            viewRadius: 20      ~ viewRadius: far   ~ line 1: viewRadius has the wrong type
            viewRadius: 20      ~ viewRadius: 0     ~ viewRadius is 0.0, but must be from
            viewRadius: 20      ~ viewCap: 99       ~ viewCap is 99.0, but must be from 100
            viewRadius: 20      ~ capacity: 0       ~ capacity is 0.0, but must be from
            viewRadius: 20      ~ instanced: true   ~ so it cannot be instanced
            viewRadius: 20      ~ tiles: x          ~ Duplicate
            viewRadius: 20      ~ viewRadius: @20   ~ not valid YAML
            name: wall,         ~ ''                ~ the name of the legend's "#" is missing
            '"#":'              ~ '"%":'            ~ row 1 of tiles has "#", which the legend lacks
            markers:            ~ '  ..\\nmarkers:' ~ row 3 of tiles has 2 tiles, but the first has 5
            x: 1, y: 1          ~ x: 4.5, y: 1      ~ marker 1 at 4.5, 1.0 is not on walkable ground
            x: 1, y: 1          ~ x: 3, y: 1        ~ lies inside another portal
            toMap: yard         ~ toMap: moon       ~ on moon, which does not exist
            name: start         ~ name: begin       ~ needs a marker named start
            """)
    void aMistakeIsNamed(String right, String wrong, String cause) {
        assertThatThrownBy(() ->
                        read(YARD.replace(right, wrong.replace("\\n", "\n")).getBytes(UTF_8)))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anEmptyOrDeeplyNestedFileIsRefusedByName() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("yard.yml: it is empty");
        assertThatThrownBy(() -> read(("markers: " + "[".repeat(100_000)).getBytes(UTF_8)))
                .hasMessageContaining("yard.yml");
    }

    private GameMap read(byte[] file) throws IOException {
        Files.write(Files.createDirectories(content.resolve("maps")).resolve("yard.yml"), file);
        return Atlas.read(content, "start").map("yard");
    }
}
