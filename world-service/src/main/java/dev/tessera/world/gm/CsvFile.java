package dev.tessera.world.gm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** A table as a download that spreadsheets open as UTF-8, and in which no text becomes a formula. */
public final class CsvFile {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    /**
     * Where a formula could begin: at the start, or after a separator that a spreadsheet in another locale would split
     * at. Some take the full-width signs for the plain ones.
     */
    private static final Pattern FORMULA =
            Pattern.compile("(^|[;\\t\\r\\n])(?=[ \\p{Z}\\p{Cf}\"]{0,64}[=+\\-@＝＋－＠])|^(?=[\\s\\p{Z}\\p{Cf}])");

    private CsvFile() {}

    /** @param cells numbers are written as numbers, and all else as text */
    public static <T> ResponseEntity<byte[]> of(
            String fileName, List<String> header, List<T> rows, Function<T, List<?>> cells) {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter csv = new CSVPrinter(text, FORMAT)) {
            csv.printRecord(header);
            for (T row : rows) {
                csv.printRecord(cells.apply(row).stream().map(CsvFile::inert));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", StandardCharsets.UTF_8))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename(fileName)
                                .build()
                                .toString())
                .body(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Object inert(Object cell) {
        return cell instanceof Number ? cell : FORMULA.matcher(cell.toString()).replaceAll("$1'");
    }
}
