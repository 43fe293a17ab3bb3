package dev.tessera.social.text;

import dev.tessera.game.WordFilter;
import dev.tessera.social.Refusal;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Passes texts through the operator's word filter. Thread-safe. */
@Component
public final class Censor {
    private static final Logger log = LoggerFactory.getLogger(Censor.class);

    private final String file;
    private volatile WordFilter filter = Optional::of;
    private FileTime readAt = FileTime.fromMillis(0);

    /** @param file empty for no filter */
    Censor(@Value("${tessera.social.filter:}") String file) {
        this.file = file;
        try {
            if (file.endsWith(".jar")) {
                filter = load(Path.of(file));
            } else if (!file.isEmpty()) {
                readList();
            }
        } catch (IOException | ServiceConfigurationError e) {
            throw new IllegalArgumentException("TESSERA_SOCIAL_FILTER names " + file + ", but " + cause(e) + ".", e);
        }
    }

    /** The text as others are to see it. */
    public String screen(String text) {
        Optional<String> screened;
        try {
            screened = filter.filter(text);
        } catch (RuntimeException | LinkageError e) {
            log.error("The word filter failed", e);
            throw Refusal.unavailable("The word filter failed.");
        }
        return Texts.lines(
                "filter's result",
                screened.orElseThrow(() -> new Refusal("filtered", "That text is not allowed here.")),
                2 * text.length() + 100);
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void followList() {
        try {
            if (filter instanceof WordList) {
                readList();
            }
        } catch (IOException e) {
            log.warn("The last list of words stays in use, and not {}: {}", file, cause(e));
        }
    }

    private synchronized void readList() throws IOException {
        FileTime changed = Files.getLastModifiedTime(Path.of(file));
        if (!changed.equals(readAt) || !(filter instanceof WordList)) {
            readAt = changed;
            filter = WordList.read(Path.of(file));
        }
    }

    private static WordFilter load(Path jar) throws IOException {
        URL[] path = {jar.toRealPath().toUri().toURL()};
        return ServiceLoader.load(WordFilter.class, new URLClassLoader(path, WordFilter.class.getClassLoader()))
                .findFirst()
                .orElseThrow(
                        () -> new IOException("it names no class in META-INF/services/" + WordFilter.class.getName()));
    }

    private static String cause(Throwable failure) {
        return failure instanceof NoSuchFileException ? "there is no such file" : String.valueOf(failure.getMessage());
    }
}
