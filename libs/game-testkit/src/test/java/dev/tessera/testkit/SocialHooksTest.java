package dev.tessera.testkit;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tessera.game.EntityId;
import dev.tessera.game.Social;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SocialHooksTest {
    private final TestWorld world =
            TestWorld.of(new Bazaar(), SandboxWorld.CONTENT).withBorderAtX(6);
    private final TestPlayer al = world.join("Al", 4, 5);
    private final TestPlayer bo = world.join("Bo", 8, 5);

    @Test
    void aGameVetoesAnActionTakesAFeeAndHearsOfSuccess() {
        assertThatThrownBy(() -> al.perform(new Social.Chat("realm", "hi"))).hasMessageStartingWith("no_shouting");
        al.perform(new Social.Chat("party", "hi"));
        assertThatThrownBy(() -> al.perform(mail(Map.of("potion", -1L)))).hasMessageStartingWith("bad_amount");

        al.perform(mail(Map.of("potion", 1L)));
        al.request(new Bazaar.Use("gold", 8));

        assertThatThrownBy(() -> al.perform(mail(Map.of()))).hasMessageStartingWith("not_enough");
        assertThat(al.events(Bazaar.Heard.class)).containsExactly(new Bazaar.Heard("wrote to Bo"));
        assertThatThrownBy(() -> al.perform(new Social.FoundGuild("Guild"))).hasMessageContaining("may only take");
    }

    @Test
    void aGameHasALevelToTradeAndATaxThatIsTakenWithTheExchange() {
        bo.request(new Bazaar.Get("torch", 1));
        assertThatThrownBy(() -> al.trade(bo, Map.of("gold", 10L), Map.of("torch", 1L)))
                .hasMessageStartingWith("not_enough");

        al.trade(bo, Map.of("gold", 4L), Map.of("torch", 1L));

        assertThat(List.of(al.balance("gold"), al.balance("torch"), bo.balance("gold")))
                .containsExactly(5L, 1L, 14L);
        assertThat(bo.events(Bazaar.Heard.class)).containsExactly(new Bazaar.Heard("got {gold=4}"));
        bo.request(new Bazaar.Demote());
        assertThatThrownBy(() -> al.trade(bo, Map.of(), Map.of())).hasMessageStartingWith("too_young");
        assertThatThrownBy(() -> bo.trade(al, Map.of(), Map.of())).hasMessageStartingWith("too_young");
    }

    @Test
    void aGameReadsGuildsAcrossABorderAndHearsOfChanges() {
        al.told(new Social.InGuild(new EntityId(4097), "Owls", "Leader"));
        assertThatThrownBy(() -> bo.request(new Bazaar.SameGuild(al.id()))).hasMessageStartingWith("strangers");

        bo.told(new Social.InGuild(new EntityId(4097), "Owls", "Member"));

        bo.request(new Bazaar.SameGuild(al.id()));
        assertThat(bo.events(Bazaar.Heard.class)).containsExactly(new Bazaar.Heard("Member of Owls"));
    }

    @Test
    void aLeaderTakesThoseOfItsPartyWhoAreInTheWorldIntoOneInstance() {
        TestPlayer away = world.join("Away", 4, 6);
        assertThatThrownBy(() -> al.request(new Bazaar.Delve())).hasMessageStartingWith("no_party");
        world.party(al, bo, away);
        away.logOut();
        assertThatThrownBy(() -> bo.request(new Bazaar.Delve())).hasMessageStartingWith("not_leader");

        al.request(new Bazaar.Delve());
        world.advance(ofSeconds(11));
        away.logIn();
        world.advance(ofSeconds(1));

        assertThat(List.of(al, bo, away))
                .extracting(TestPlayer::map, TestPlayer::line)
                .containsExactly(tuple("cellar", 0), tuple("cellar", 0), tuple("yard", 1));
        assertThat(al.sees(bo.id())).isTrue();
    }

    private static Social.SendMail mail(Map<String, Long> items) {
        return new Social.SendMail("Bo", "Hello", Map.of(), items, List.of());
    }
}
