package dev.tessera.store.redis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.springframework.core.io.ClassPathResource;

/** A Lua script, preceded by {@code common.lua}. */
public final class Script {
    final String source;

    private Script(String source) {
        this.source = source;
    }

    /** Reads {@code NAME.lua} from the package of {@code owner}. */
    public static Script of(Class<?> owner, String name) {
        return new Script(read(owner, "/dev/tessera/store/common.lua") + "\n" + read(owner, name + ".lua"));
    }

    /** Starts a call. Keys and arguments are added in the order in which the script reads them. */
    public Call keys(String... keys) {
        return new Call(this).keys(keys);
    }

    private static String read(Class<?> owner, String path) {
        try {
            return new ClassPathResource(path, owner).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
