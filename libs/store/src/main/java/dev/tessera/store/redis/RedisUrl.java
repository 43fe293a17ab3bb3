package dev.tessera.store.redis;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parts of {@code redis[s][+sentinel|+cluster]://[[user]:password@]host[:port][,host[:port]…][/path]}.
 *
 * @param nodes each as {@code redis[s]://host:port}
 * @param path a single server's database number, or the name of Sentinel's primary
 */
public record RedisUrl(
        Layout layout,
        List<String> nodes,
        @Nullable String user,
        @Nullable String password,
        String path) {
    public enum Layout {
        SINGLE,
        SENTINEL,
        CLUSTER
    }

    private static final Pattern FORM =
            Pattern.compile("(rediss?)(?:\\+(sentinel|cluster))?://(?:([^:@/]*):(.*)@)?([\\w.,:\\[\\]-]+)(?:/(.*))?");

    /** @throws IllegalArgumentException with a message that does not repeat the password */
    public static RedisUrl parse(String url) {
        Matcher parts = FORM.matcher(url.strip());
        if (!parts.matches()) {
            throw malformed();
        }
        Layout layout = parts.group(2) == null
                ? Layout.SINGLE
                : Layout.valueOf(parts.group(2).toUpperCase(Locale.ROOT));
        String defaultPort = layout == Layout.SENTINEL ? ":26379" : ":6379";
        List<String> nodes = Arrays.stream(parts.group(5).split(",", -1))
                .map(node -> parts.group(1) + "://" + node + (node.matches(".*:\\d+") ? "" : defaultPort))
                .toList();
        String path = Objects.requireNonNullElse(parts.group(6), "");
        boolean fitsLayout = switch (layout) {
            case SINGLE -> nodes.size() == 1 && path.matches("\\d{0,4}");
            case SENTINEL -> !path.isEmpty();
            case CLUSTER -> path.isEmpty();
        };
        if (!fitsLayout) {
            throw malformed();
        }
        return new RedisUrl(layout, nodes, decoded(parts.group(3)), decoded(parts.group(4)), path);
    }

    int database() {
        return path.isEmpty() ? 0 : Integer.parseInt(path);
    }

    private static @Nullable String decoded(@Nullable String text) {
        return text == null || text.isEmpty()
                ? null
                : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("TESSERA_REDIS_URL must look like redis://:password@host:6379/0,"
                + " redis+sentinel://host1,host2/primary-name or redis+cluster://host1,host2.");
    }

    @Override
    public String toString() {
        return layout + " " + nodes;
    }
}
