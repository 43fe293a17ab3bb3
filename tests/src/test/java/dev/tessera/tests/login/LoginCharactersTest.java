package dev.tessera.tests.login;

import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.protocol.Ids;
import dev.tessera.protocol.login.CharacterInfo;
import dev.tessera.protocol.login.CharacterName;
import dev.tessera.protocol.login.Ticket;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoginCharactersTest {
    private final TestLogin login = TestLogin.shared();
    private final Api player = login.api().asNewGuest();
    private final String name = uniqueName();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bo",
                "李",
                "Zoë O'Neil",
                "u_1a2b-3",
                "محمد",
                "علی\u200Cرضا",
                "ශ්\u200Dරී",
                "ภูมิ",
                "𠮷田",
                "Al❤\uFE0F",
                "<b>'; --",
                "Exactly thirty-two characters ok"
            })
    void aNameInAnyScriptIsKeptAsTyped(String typed) {
        assertThat(player.createCharacter(typed).is(201).text("name")).isEqualTo(typed);
        assertThat(player.get("/characters").json().findValuesAsString("name")).containsExactly(typed);
        assertThat(find(typed).getName()).isEqualTo(typed);
    }

    @Test
    void aRefusedNameIsToldWhy() {
        Map<String, String> faults = Map.of(
                "  ",
                "empty",
                "x".repeat(33),
                "longer than 32",
                "Al\nBo",
                "control character, U+000A",
                "Al\0",
                "control character, U+0000",
                "Al\u200B",
                "invisible character, U+200B",
                "A\u200Dl",
                "invisible character, U+200D",
                "\u3164",
                "invisible character, U+3164",
                "Al\u202Eob",
                "direction of text, U+202E",
                "Al\uD800",
                "unassigned",
                "\u0301Al",
                "no letter");
        faults.forEach(
                (typed, fault) -> assertThat(player.createCharacter(typed).isProblem(400, "invalid_name"))
                        .contains(fault));
        assertThat(player.get("/characters").json().get("items")).isEmpty();
    }

    @Test
    void oneOfSeveralSpellingsOfANameWinsARace() {
        List<String> spellings =
                List.of("Große Fée", "GROSSE FÉE", "große fe\u0301e", "Ｇｒｏßｅ\u3000Ｆéｅ", " Große  Fée ", "GROẞE FÉE");
        List<Api> players =
                spellings.stream().map(each -> login.api().asNewGuest()).toList();

        List<Answer> answers = Together.call(6, index -> players.get(index).createCharacter(spellings.get(index)));

        assertThat(answers).extracting(Answer::status).containsOnly(201, 409).containsOnlyOnce(201);
        assertThat(spellings.stream().map(this::find).distinct()).hasSize(1);
        player.createCharacter("grosse fée").isProblem(409, "name_taken");
    }

    @Test
    void theLimitOfCharactersHoldsInARace() {
        List<Answer> answers = Together.call(55, index -> player.createCharacter(name + index));

        assertThat(answers).filteredOn(answer -> answer.status() == 201).hasSize(50);
        assertThat(player.createCharacter(name).isProblem(409, "too_many_characters"))
                .contains("50");
    }

    @Test
    void aNameIsUniqueWithinItsRealmOnly() {
        login.database().sql("INSERT INTO realms VALUES (7, 'Seven')").update();
        assertThat(login.api().get("/realms").json().findValuesAsString("id")).contains("1", "7");

        assertThat(player.createCharacter(name).is(201).text("realm")).isEqualTo("1");
        long id = Long.parseLong(player.post("/characters", Map.of("name", name, "realm", "7"))
                .is(201)
                .text("id"));

        assertThat(Ids.isCharacter(id)).isTrue();
        assertThat(id & Ids.MAX_REALM).isEqualTo(7);
        player.post("/characters", Map.of("name", name, "realm", 7)).isProblem(409, "name_taken");
        player.post("/characters", Map.of("name", name, "realm", "8")).isProblem(400, "unknown_realm");
    }

    @Test
    void aTicketAdmitsOneOfThoseWhoRaceForIt() {
        String id = player.createCharacter(name).text("id");
        Ticket ticket = ticketFor(id);

        List<String> outcomes = Together.call(6, index -> {
            try {
                CharacterInfo character = login.rpc().redeemTicket(ticket);
                return character.getRealm() + " " + character.getId() + " " + character.getName();
            } catch (StatusRuntimeException e) {
                return e.getStatus().getCode().name();
            }
        });

        String admitted = "1 " + id + " " + name;
        assertThat(outcomes).containsOnly(admitted, "NOT_FOUND").containsOnlyOnce(admitted);
    }

    @Test
    void anExpiredTicketIsRefusedEvenBeforeItIsRemoved() {
        Ticket ticket = ticketFor(player.createCharacter(name).text("id"));
        login.database().sql("UPDATE tickets SET expires_at = now()").update();
        assertThatThrownBy(() -> login.rpc().redeemTicket(ticket)).hasMessageStartingWith("NOT_FOUND");
    }

    @Test
    void deletingCharactersHoardsOnlySoManyNames() {
        for (int number = 0; number < 100; number++) {
            player.delete("/characters/"
                            + player.createCharacter(name + number).is(201).text("id"))
                    .is(204);
        }
        assertThat(player.createCharacter(name).isProblem(409, "too_many_characters"))
                .contains("deleted");
    }

    @Test
    void aTicketEndsWithItsSession() {
        Ticket ticket = ticketFor(player.createCharacter(name).text("id"));
        player.delete("/sessions/current").is(204);
        assertThatThrownBy(() -> login.rpc().redeemTicket(ticket)).hasMessageStartingWith("NOT_FOUND");
    }

    @Test
    void nobodyElseCanSelectOrDeleteACharacter() {
        String id = player.createCharacter(name).text("id");
        Api stranger = login.api().asNewGuest();

        for (String wanted : List.of(id, "0", "abc", "9".repeat(30))) {
            stranger.post("/characters/" + wanted + "/tickets").isProblem(404, "unknown_character");
            stranger.delete("/characters/" + wanted).isProblem(404, "unknown_character");
        }
        assertThat(find(name).getId()).hasToString(id);
    }

    @Test
    void aDeletedCharacterCannotBePlayedOrFoundButKeepsItsName() {
        String id = player.createCharacter(name).text("id");
        Ticket earlier = ticketFor(id);

        player.delete("/characters/" + id).is(204);

        assertThat(player.get("/characters").json().get("items")).isEmpty();
        player.post("/characters/" + id + "/tickets").isProblem(404, "unknown_character");
        player.delete("/characters/" + id).isProblem(404, "unknown_character");
        assertThatThrownBy(() -> login.rpc().redeemTicket(earlier)).hasMessageStartingWith("NOT_FOUND");
        assertThatThrownBy(() -> find(name)).hasMessageStartingWith("NOT_FOUND");
        player.createCharacter(name).isProblem(409, "name_taken");
    }

    private Ticket ticketFor(String id) {
        return Ticket.newBuilder()
                .setTicket(player.post("/characters/" + id + "/tickets").is(200).text("ticket"))
                .build();
    }

    private CharacterInfo find(String typed) {
        return login.rpc()
                .findCharacter(
                        CharacterName.newBuilder().setRealm(1).setName(typed).build());
    }
}
