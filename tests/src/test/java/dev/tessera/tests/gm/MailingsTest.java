package dev.tessera.tests.gm;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.GameCharacter;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import dev.tessera.tests.login.Together;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class MailingsTest extends Desk {
    private final GameCharacter al = guest.createCharacter(TestPlayer.uniqueName());
    private final GameCharacter li = guest.createCharacter("李" + TestPlayer.uniqueName());

    @Test
    void aFileIsPreviewedAndThenEachPlayerGetsItsLetterOnce() {
        try (TestPlayer bo = TestPlayer.enter(cluster.url())) {
            String mailing = draft(gm);
            gm.post(mailing + "/send", "").isProblem(409, "no_recipients");
            String file = "name,gold,sword\n" + bo.name() + ",25,2\nAL,5,\n";
            JsonNode preview = upload(gm, mailing, file, "UTF-8").is(200).json();
            assertThat(preview.get("totals").toString()).isEqualTo("{\"gold\":30,\"sword\":2}");
            upload(gm, mailing, file, "UTF-8").isProblem(409, "has_recipients");
            gm.withKey("gm", Map.of("largestGrant", 24))
                    .post(mailing + "/send", "")
                    .isProblem(403, "grant_too_large");
            assertThat(bo.request("mail.list").findValues("subject")).isEmpty();

            Together.call(3, i -> gm.post(mailing + "/send", "")).forEach(answer -> answer.is(202));
            awaitDone(mailing);
            // As if world had heard of no success.
            JdbcClient jdbc = cluster.bean("world", JdbcClient.class);
            long id = preview.get("id").asLong();
            jdbc.sql("update mailing_letter set state = 'failed' where mailing = ?")
                    .param(id)
                    .update();
            jdbc.sql("update mailing set sent = 0, failed = 2 where id = ?")
                    .param(id)
                    .update();
            gm.post(mailing + "/send", "").is(202);
            awaitDone(mailing);

            assertThat(gm.list(mailing + "/letters?state=sent&limit=1")).hasSize(2);
            assertThat(bo.request("mail.list").findValuesAsString("subject")).containsExactly("谢谢");
            bo.request("mail.claim", Map.of("id", bo.awaitEvent("mail.received").get("id")));
            assertThat(gold(bo.id())).isEqualTo(25);
            assertThat(inventory(bo.id()).get("uniques")).hasSize(2);
        }
    }

    Stream<Arguments> spellings() {
        String plain = "name,gold,potion\nAL,1200,\nLI,5,2\n";
        return Stream.of(
                Arguments.of(plain, "UTF-8"),
                Arguments.of("\uFEFF" + plain.replace("\n", "\r\n"), "UTF-8"),
                Arguments.of(plain.replace(',', ';').replace("1200", "1\u00A0200,00"), "UTF-8"),
                Arguments.of("\uFEFF" + plain.replace(',', '\t'), "UTF-16LE"),
                Arguments.of(plain, "UTF-16"),
                Arguments.of("name,Remarks,gold,potion\nAL,\"won, twice\",1200,\nLI,,5,2\n", "UTF-8"),
                Arguments.of("冬季活动,,\n" + plain, "GBK"),
                Arguments.of(
                        "Winter event; by name\n\n Player , GOLD ,Potion,\n,,\n\"AL\", 1200 ,0,\n\nLI,5,2", "UTF-8"),
                Arguments.of("sep=;\nPotion;Character ID;Gold\n;" + al.id() + ";1200\n2;" + li.id() + ";5\n", "UTF-8"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void spreadsheetsSpellingsGiveTheSameLetters(String file, String charset) {
        String mailing = draft(gm);
        upload(gm, mailing, file, charset).is(200);
        assertThat(gm.list(mailing + "/letters"))
                .map(letter -> letter.get("name").stringValue() + letter.get("assets"))
                .containsExactly(al.name() + "{\"gold\":1200}", li.name() + "{\"gold\":5,\"potion\":2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            name,gold/AL,5//Nobody at all,5 | 4 | no character named "Nobody at all"
            name,gold/AL,5/LI,-5            | 3 | not a whole number
            name,gold/AL,5/LI,1.5           | 3 | not a whole number
            name;gold/AL;5/LI;1.000         | 3 | thousands or decimals
            name,gold/AL,5/LI,1.2E+03       | 3 | may have rounded
            name,gold/AL,5/LI,1,000         | 3 | no heading
            name,gold/AL,5/LI,              | 3 | gives nothing
            name,gold/AL,5/AL,6             | 3 | in row 2 too
            name,gold/AL,5/LI,101           | 3 | largest grant is 100
            name,sword/AL,5/LI,13           | 3 | 1 to 12
            name,gold/AL,5/"LI,5            | 3 | never closed
            name,gold,notes/AL,5,"a/LI,6,"b" | 2 | text follows
            AL,5/name,gold/LI,6             | 1 | header is below
            id,gold/8.19E+09,5              | 2 | format the column as text
            Title/name,glod/AL,5            | 2 | "glod"
            name,gold,Gold/AL,5,5           | 1 | repeats
            name,gold                       | 1 | No player follows
            AL,5                            | 1 | no header row
            """)
    void aBadRowIsNamedAndNothingIsTaken(String file, int row, String cause) {
        GameMaster limited = gm.withKey("gm", Map.of("largestGrant", 100));
        String mailing = draft(limited);
        Answer refusal = upload(limited, mailing, file.replace('/', '\n'), "UTF-8");
        assertThat(refusal.isProblem(400, "bad_csv"))
                .startsWith("Row " + row + ": ")
                .contains(cause);
        assertThat(refusal.json().at("/faults/0/row").asInt()).isEqualTo(row);
        assertThat(gm.list(mailing + "/letters")).isEmpty();
    }

    @Test
    void aFileThatIsTooLongOrNoTextIsRefused() {
        String mailing = draft(gm);
        assertThat(upload(gm, mailing, "name,gold\n" + "x,1\n".repeat(20_001), "UTF-8")
                        .isProblem(400, "bad_csv"))
                .contains("at most 20000");
        upload(gm, mailing, "x".repeat((4 << 20) + 1), "UTF-8").isProblem(413, "body_too_large");
        assertThat(upload(gm, mailing, "name,gold\nAL,5", "UTF-16LE").isProblem(400, "bad_csv"))
                .contains("charset");
        gm.send(
                        "PUT",
                        mailing + "/recipients?charset=UTF-16LE",
                        ("name,gold\n" + al.name() + ",5").getBytes(StandardCharsets.UTF_16LE))
                .is(200);
    }

    @Test
    void aMailingToEveryoneKeepsToItsSendersLimits() {
        GameMaster limited = gm.withKey("gm", Map.of("largestGrant", 100, "realms", List.of("1")));
        limited.post(
                        "/mailings",
                        Map.of("reason", "x", "subject", "x", "everyone", true, "currencies", Map.of("gold", 101)))
                .isProblem(403, "grant_too_large");
        limited.post("/mailings", Map.of("reason", "x", "subject", "x", "everyone", true, "realm", "2"))
                .isProblem(403, "wrong_realm");
        limited.post("/mailings", Map.of("reason", "x", "subject", "x".repeat(101)))
                .isProblem(400, "bad_text");
    }

    private static String draft(GameMaster by) {
        return "/mailings/"
                + by.post("/mailings", Map.of("reason", "an event", "subject", "谢谢"))
                        .is(201)
                        .text("id");
    }

    private Answer upload(GameMaster by, String mailing, String file, String charset) {
        return by.send(
                "PUT",
                mailing + "/recipients",
                file.replace("AL", al.name()).replace("LI", li.name()).getBytes(Charset.forName(charset)));
    }

    private void awaitDone(String mailing) {
        await().untilAsserted(() -> assertThat(gm.get(mailing).json().toString())
                .contains("\"state\":\"done\"", "\"sent\":2", "\"failed\":0"));
    }
}
