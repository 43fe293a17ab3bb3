package dev.tessera.tests.story;

import static dev.tessera.tests.harness.TestPlayer.PASSWORD;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tessera.client.Account;
import dev.tessera.client.ApiException;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.TesseraClient;
import dev.tessera.tests.harness.TestCluster;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AccountCallsTest {
    @AutoClose
    private final TesseraClient client = new TesseraClient(TestCluster.shared().url());

    private final Account guest = client.guest();

    @Test
    void everyWayBackToAnAccountFindsItsCharacters() {
        GameCharacter kept = guest.createCharacter(uniqueName(), "1");
        guest.deleteCharacter(guest.createCharacter(uniqueName()));
        guest.refresh();
        assertThat(client.signInAsGuest(guest.guestKey().orElseThrow()).characters())
                .containsExactly(kept);

        Account restored = client.restore(guest.refreshToken());
        restored.upgrade(kept.name(), PASSWORD);
        restored.changePassword(PASSWORD, "another " + PASSWORD);

        assertThat(client.signIn(kept.name(), "another " + PASSWORD).characters())
                .containsExactly(kept);
    }

    @Test
    void anErrorCarriesStatusCodeAndDetail() {
        String name = guest.createCharacter(uniqueName()).name();

        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> guest.createCharacter(name))
                .returns(409, ApiException::status)
                .returns("name_taken", ApiException::code)
                .withMessageContaining(name);
    }

    @Test
    void aLoggedOutAccountStaysOut() {
        guest.logout();

        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(guest::characters)
                .returns(401, ApiException::status);
    }
}
