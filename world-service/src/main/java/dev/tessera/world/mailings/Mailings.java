package dev.tessera.world.mailings;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.directory.RealmCount;
import dev.tessera.protocol.goods.GoodsArguments;
import dev.tessera.world.players.Directory;
import dev.tessera.world.value.Assets;
import dev.tessera.world.value.Purses;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Drafts mailings and starts them; the {@link Postman} sends. A draft never changes once it has recipients. Blocking; thread-safe. */
@Component
public record Mailings(
        JdbcTemplate batches, JdbcClient jdbc, TransactionTemplate transactions, Directory directory, Purses purses) {
    private static final Statements SQL = new Statements(Mailings.class);

    public record Letter(
            String character,
            String name,

            @Schema(description = "Its row in the file, or 0")
            int row,

            Map<String, Long> assets,

            @Schema(allowableValues = {"waiting", "sent", "failed"})
            String state,

            String problem) {}

    /** @param forEveryone what each character that the realm has now is to get; null for a mailing that gets a file */
    public Mailing draft(
            int realm, Wording wording, @Nullable SortedMap<String, Long> forEveryone, String reason, String creator) {
        RealmCount count = forEveryone == null ? RealmCount.getDefaultInstance() : directory.count(realm);
        Map<String, BigInteger> totals = new TreeMap<>();
        if (forEveryone != null && !forEveryone.isEmpty()) {
            Assets.demandCreatable(forEveryone, purses.catalogue(realm), GoodsArguments.MAX_ENTRIES);
            forEveryone.forEach((type, amount) ->
                    totals.put(type, BigInteger.valueOf(amount).multiply(BigInteger.valueOf(count.getCharacters()))));
        }
        return jdbc.sql(SQL.get("create"))
                .param("realm", realm)
                .param("reason", reason)
                .param("subject", wording.subject())
                .param("body", wording.body())
                .param("textKey", wording.textKey())
                .param("params", wording.params())
                .param("assets", forEveryone == null ? null : Assets.toJson(forEveryone))
                .param("last", count.getLastId())
                .param("recipients", count.getCharacters())
                .param("totals", Assets.toJson(totals))
                .param("creator", creator)
                .query(Mailing::read)
                .single();
    }

    /**
     * Takes all rows of the file, or none.
     *
     * @param mayGive is told of each amount, and may throw a {@link Problem}
     */
    public Mailing address(Mailing mailing, Sheet sheet, ObjLongConsumer<String> mayGive) {
        List<Recipients.Recipient> recipients = new Recipients(
                        sheet, mailing.realmId(), purses.catalogue(mailing.realmId()), directory, mayGive)
                .read();
        Map<String, BigInteger> totals = new TreeMap<>();
        Map<String, Long> largest = new TreeMap<>();
        recipients.forEach(recipient -> recipient.assets().forEach((type, amount) -> {
            totals.merge(type, BigInteger.valueOf(amount), BigInteger::add);
            largest.merge(type, amount, Math::max);
        }));
        transactions.executeWithoutResult(transaction -> {
            if (jdbc.sql(SQL.get("address"))
                            .params(recipients.size(), Assets.toJson(totals), Assets.toJson(largest), mailing.number())
                            .update()
                    == 0) {
                throw new Problem(
                        HttpStatus.CONFLICT,
                        "has_recipients",
                        "This mailing has its recipients. Draft another for another file.");
            }
            batches.batchUpdate(
                    SQL.get("add-letter"),
                    recipients.stream()
                            .map(recipient -> new Object[] {
                                mailing.number(),
                                recipient.character(),
                                recipient.row(),
                                Assets.toJson(recipient.assets())
                            })
                            .toList());
        });
        return get(mailing.id());
    }

    /** Also resumes one that was stopped, and retries the letters that failed. */
    public Mailing send(Mailing mailing) {
        if (mailing.recipients() == 0) {
            throw new Problem(HttpStatus.CONFLICT, "no_recipients", "This mailing has no recipients.");
        }
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql(SQL.get("lock")).param(mailing.number()).query().listOfRows();
            jdbc.sql(SQL.get("send")).param("id", mailing.number()).update();
        });
        return get(mailing.id());
    }

    public Mailing stop(Mailing mailing) {
        jdbc.sql(SQL.get("stop")).param(mailing.number()).update();
        return get(mailing.id());
    }

    public Mailing get(String id) {
        return Optional.of(id)
                .filter(text -> text.matches("[0-9]{1,18}"))
                .flatMap(text -> jdbc.sql(SQL.get("find"))
                        .param(Long.parseLong(text))
                        .query(Mailing::read)
                        .optional())
                .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "unknown_mailing", "No mailing has that id."));
    }

    /** @param realms empty for all */
    public Page<Mailing> list(List<Integer> realms, Paging paging) {
        return paging.page(
                jdbc.sql(SQL.get("list"))
                        .param("realms", realms.toArray(Integer[]::new))
                        .param("before", paging.afterNumber(Long.MAX_VALUE))
                        .param("limit", paging.fetch())
                        .query(Mailing::read)
                        .list(),
                Mailing::id);
    }

    /** @param state empty for all */
    public Page<Letter> letters(Mailing mailing, String state, Paging paging) {
        List<Letter> letters = jdbc.sql(SQL.get("letters"))
                .param("mailing", mailing.number())
                .param("state", state)
                .param("after", paging.afterNumber(0))
                .param("limit", paging.fetch())
                .query((row, index) -> new Letter(
                        row.getString("character"),
                        "",
                        row.getInt("file_row"),
                        Assets.fromJson(row.getString("assets")),
                        row.getString("state"),
                        row.getString("problem")))
                .list();
        LongFunction<String> names = directory.labels(
                letters.stream().map(letter -> Long.valueOf(letter.character())).toList());
        return paging.page(letters, Letter::character)
                .map(letter -> new Letter(
                        letter.character(),
                        names.apply(Long.parseLong(letter.character())),
                        letter.row(),
                        letter.assets(),
                        letter.state(),
                        letter.problem()));
    }
}
