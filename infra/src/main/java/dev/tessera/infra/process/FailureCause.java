package dev.tessera.infra.process;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Picks out the words that tell a user why a program did not start. */
public final class FailureCause {
    private static final int MAX_LENGTH = 500;
    private static final Pattern BOOT_REPORT =
            Pattern.compile("^Description:\\R\\R(.*?)\\R\\RAction:", Pattern.MULTILINE | Pattern.DOTALL);
    /** A line that opens a stack trace or one of its causes, with the message up to the first frame. */
    private static final Pattern THROWN = Pattern.compile(
            "^(Caused by: |Exception in thread \"[^\"]*\" )?((?:[a-z]\\w*\\.)+[A-Z][\\w$]*): "
                    + "(.{1,4000}?)\\R\\t(?:at |\\.\\.\\.)",
            Pattern.MULTILINE | Pattern.DOTALL);

    private static final List<String> WRAPPERS = List.of("org.springframework.", "java.util.concurrent.");

    private FailureCause() {}

    public static String of(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return thrown(trace.toString()).map(FailureCause::oneLine).orElse(failure.toString());
    }

    /** From a log: Spring Boot's own report, else the last stack trace, else the last line. */
    public static Optional<String> in(String log) {
        return BOOT_REPORT
                .matcher(log)
                .results()
                .map(report -> report.group(1))
                .findFirst()
                .or(() -> thrown(log))
                .or(() -> log.lines()
                        .filter(line -> !line.isBlank() && !line.contains("database system is shut down"))
                        .reduce((earlier, later) -> later))
                .map(FailureCause::oneLine);
    }

    /** The outermost message that is not a framework's wrapping: it has the most context, such as a file's name. */
    private static Optional<String> thrown(String text) {
        List<MatchResult> all = THROWN.matcher(text).results().toList();
        int first = all.size() - 1;
        while (first > 0 && "Caused by: ".equals(all.get(first).group(1))) {
            first--;
        }
        if (first < 0) {
            return Optional.empty();
        }
        String setting = "";
        for (MatchResult link : all.subList(first, all.size())) {
            if (WRAPPERS.stream().noneMatch(link.group(2)::startsWith)) {
                return Optional.of(setting + link.group(3));
            }
            if (link.group(2).endsWith(".bind.BindException")) {
                setting = link.group(3) + ": ";
            }
        }
        return Optional.of(all.get(all.size() - 1).group(3));
    }

    private static String oneLine(String text) {
        String line = text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip().replaceAll("\\.$", "");
        return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line;
    }
}
