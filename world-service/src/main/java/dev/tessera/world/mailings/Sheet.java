package dev.tessera.world.mailings;

import dev.tessera.node.http.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.springframework.http.HttpStatus;

/** A table of players as a spreadsheet saves it: its header, and the rows below that are not blank. */
public record Sheet(Row header, List<Row> rows) {
    public static final int MAX_BYTES = 4 << 20;
    public static final int MAX_ROWS = 20_000;

    static final Set<String> NAME_HEADINGS = Set.of("name", "player", "character", "playername", "charactername");
    static final Set<String> ID_HEADINGS = Set.of("id", "playerid", "characterid");

    private static final int MAX_ROWS_ABOVE_HEADER = 20;
    private static final int MAX_COLUMNS = 200;
    private static final Pattern EDGES = Pattern.compile(
            "^[\\s\\p{Z}\\u200B\\uFEFF]+|(?<![\\s\\p{Z}\\u200B\\uFEFF])[\\s\\p{Z}\\u200B\\uFEFF\\x1A]+$");

    /** @param number as a spreadsheet shows it */
    public record Row(int number, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    public record Fault(int row, String cause) {}

    /** @param charset for a file with no byte order mark; if empty, UTF-8, or else GBK as Chinese Excel writes it */
    public static Sheet read(InputStream file, String charset) throws IOException {
        byte[] bytes = file.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Problem(
                    HttpStatus.CONTENT_TOO_LARGE, "body_too_large", "The file is larger than " + MAX_BYTES + " bytes.");
        }
        String text = decode(bytes, charset);
        for (String separator : List.of(",", ";", "\t", "|")) {
            try (CSVParser parser = CSVParser.parse(
                    text,
                    CSVFormat.EXCEL
                            .builder()
                            .setDelimiter(separator)
                            .setIgnoreSurroundingSpaces(true)
                            .setTrailingData(false)
                            .setLenientEof(false)
                            .get())) {
                Iterator<CSVRecord> records = parser.iterator();
                Optional<Row> header = headerIn(records);
                if (header.isPresent()) {
                    return new Sheet(header.get(), rowsIn(records, header.get()));
                }
            }
        }
        throw refuse(
                List.of(
                        new Fault(
                                1,
                                "There is no header row. It needs a column \"name\" or \"id\", and one for each currency or item, such as \"gold\".")));
    }

    /** Equal for headings that differ only in case, width or spacing. */
    static String fold(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s_-]", "");
    }

    static Problem refuse(List<Fault> faults) {
        Fault first = faults.get(0);
        String more = faults.size() == 1 ? "" : " There are " + faults.size() + " faults in all.";
        return new Problem(HttpStatus.BAD_REQUEST, "bad_csv", "Row " + first.row() + ": " + first.cause() + more)
                .with("faults", faults.stream().limit(100).toList());
    }

    private static String decode(byte[] bytes, String named) throws IOException {
        BOMInputStream stream = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(bytes))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String known = stream.hasBOM() ? stream.getBOMCharsetName() : named;
        byte[] content = stream.readAllBytes();
        int row = 1;
        for (String charset : known.isEmpty() ? List.of("UTF-8", "GB18030") : List.of(known)) {
            ByteBuffer input = ByteBuffer.wrap(content);
            try {
                String text =
                        Charset.forName(charset).newDecoder().decode(input).toString();
                if (text.indexOf(0) < 0) {
                    return text;
                }
            } catch (CharacterCodingException e) {
                row = Math.max(
                        row,
                        (int) IntStream.range(0, input.position())
                                        .filter(at -> content[at] == '\n')
                                        .count()
                                + 1);
            } catch (IllegalArgumentException e) {
                throw new Problem(HttpStatus.BAD_REQUEST, "bad_charset", "There is no charset named " + charset + ".");
            }
        }
        throw refuse(List.of(new Fault(
                row,
                "This is not text in " + (known.isEmpty() ? "UTF-8 or GBK" : known)
                        + ". Save the sheet as CSV in UTF-8, or name its charset, such as windows-1252 or UTF-16LE.")));
    }

    private static Optional<Row> headerIn(Iterator<CSVRecord> records) {
        try {
            List<Row> above = new ArrayList<>();
            for (int i = 0; i <= MAX_ROWS_ABOVE_HEADER && records.hasNext(); i++) {
                Row row = rowOf(records.next());
                List<String> headings = row.cells().stream()
                        .filter(cell -> !cell.isEmpty())
                        .map(Sheet::fold)
                        .toList();
                if (headings.size() > 1 && headings.stream().anyMatch(Sheet::namesPlayer)) {
                    above.forEach(title -> demandNoPlayer(title, row));
                    return Optional.of(row);
                }
                above.add(row);
            }
            return Optional.empty();
        } catch (UncheckedIOException e) {
            // Quotes pair up differently under the wrong separator.
            return Optional.empty();
        }
    }

    /** Sorting a sheet can leave its header in the middle, and those above it must not pass for a title. */
    private static void demandNoPlayer(Row title, Row header) {
        Map<Boolean, List<String>> byNaming = IntStream.range(0, header.cells().size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        column -> namesPlayer(fold(header.cell(column))),
                        Collectors.mapping(title::cell, Collectors.toList())));
        if (byNaming.getOrDefault(true, List.of()).stream().anyMatch(cell -> !cell.isEmpty())
                && byNaming.getOrDefault(false, List.of()).stream().anyMatch(cell -> cell.matches("[0-9][0-9 .,]*"))) {
            throw refuse(List.of(new Fault(
                    title.number(),
                    "This looks like a player, but the header is below it, in row " + header.number() + ".")));
        }
    }

    private static boolean namesPlayer(String heading) {
        return NAME_HEADINGS.contains(heading) || ID_HEADINGS.contains(heading);
    }

    private static List<Row> rowsIn(Iterator<CSVRecord> records, Row header) {
        List<Row> rows = new ArrayList<>();
        Row row = header;
        try {
            while (records.hasNext()) {
                row = rowOf(records.next());
                if (row.cells().stream().anyMatch(cell -> !cell.isEmpty())) {
                    rows.add(row);
                }
                if (rows.size() > MAX_ROWS) {
                    throw refuse(
                            List.of(new Fault(row.number(), "A file has at most " + MAX_ROWS + " players. Split it.")));
                }
            }
        } catch (UncheckedIOException e) {
            throw refuse(List.of(new Fault(
                    row.number() + 1,
                    "A quotation mark is opened and never closed, or text follows the one that closes it.")));
        }
        return rows;
    }

    private static Row rowOf(CSVRecord record) {
        int number = (int) record.getRecordNumber();
        if (record.size() > MAX_COLUMNS) {
            throw refuse(List.of(new Fault(number, "A row has at most " + MAX_COLUMNS + " columns.")));
        }
        return new Row(
                number,
                record.stream().map(cell -> EDGES.matcher(cell).replaceAll("")).toList());
    }
}
