package dev.tessera.social.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.game.WordFilter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Locale;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CensorTest {
    private static final String WORDS = "# rude\r\nDarn\r\n\r\n  oh  no \r\n笨蛋\r\nbête\r\n";

    @TempDir
    Path folder;

    public static final class Strict implements WordFilter {
        @Override
        public Optional<String> filter(String text) {
            return Optional.of(text.toUpperCase(Locale.ROOT)).filter(loud -> !loud.contains("NO"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            darn it, DARN!     | **** it, ****!
            ｄａｒｎ            | ****
            da\u200Brn         | *****
            darned, undarn     | darned, undarn
            oh   no            | *******
            你是笨蛋吗darn      | 你是**吗****
            BE\u0302TE, bete   | *****, bete
            rude 😀            | rude 😀
            """)
    void aListMasksWholeWordsWhateverTheirCaseOrWidth(String typed, String shown) throws IOException {
        assertThat(censor(Files.writeString(folder.resolve("words.txt"), WORDS)).screen(typed))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aListMayBeginWithAByteOrderMark(Charset charset) throws IOException {
        assertThat(censor(Files.writeString(folder.resolve("words.txt"), "\uFEFF笨蛋\n", charset))
                        .screen("笨蛋"))
                .isEqualTo("**");
    }

    @Test
    void aChangedListIsTakenUpAndABrokenOneIsNot() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "one");
        Censor censor = censor(file);

        Files.setLastModifiedTime(Files.writeString(file, "two"), FileTime.fromMillis(1000));
        censor.followList();
        Files.writeString(file, "笨蛋", Charset.forName("GBK"));
        censor.followList();

        assertThat(censor.screen("one two")).isEqualTo("one ***");
        assertThatThrownBy(() -> censor(file)).hasMessageContaining("not UTF-8");
        assertThatThrownBy(() -> censor(folder.resolve("none.txt"))).hasMessageContaining("no such file");
    }

    @Test
    void aJarReplacesTheList() throws IOException {
        Path jar = folder.resolve("filter.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + WordFilter.class.getName()));
            out.write(Strict.class.getName().getBytes(StandardCharsets.UTF_8));
        }

        assertThat(censor(jar).screen("yes")).isEqualTo("YES");
        assertThatThrownBy(() -> censor(jar).screen("no")).hasMessage("filtered");
    }

    private static Censor censor(Path file) {
        return new Censor(file.toString());
    }
}
