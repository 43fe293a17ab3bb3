package dev.tessera.tests.story;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.Patience.patiently;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.tessera.client.Chat;
import dev.tessera.client.Entity;
import dev.tessera.client.Friends;
import dev.tessera.client.GameEvent;
import dev.tessera.client.Goods;
import dev.tessera.client.Guild;
import dev.tessera.client.Item;
import dev.tessera.client.Leaderboard;
import dev.tessera.client.Mail;
import dev.tessera.client.Named;
import dev.tessera.client.Page;
import dev.tessera.client.Paging;
import dev.tessera.client.Party;
import dev.tessera.client.RefusedException;
import dev.tessera.client.Trade;
import dev.tessera.client.Wallet;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.Wildwood;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The Java SDK's typed features against the real services. The tests share two players, and the hunt parts them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SocialCallsTest {
    record Bonus(int damage) {}

    private static final String TEXT = "你好 مرحبا 🐺 <b>";
    private static final Goods GOLD = Goods.NONE.withCurrency("gold", 3);

    private static TestPlayer al;
    private static TestPlayer bo;

    @BeforeAll
    static void enter() {
        al = TestPlayer.enter(TestCluster.shared().url());
        bo = TestPlayer.enter(TestCluster.shared().url());
        GameMaster.of(TestCluster.shared().cluster()).grantGold(al.id(), 100);
        Entity vendor = al.player().view().others("vendor").get(0);
        Wildwood.walkNear(al, vendor.position());
        al.request("buy", Map.of("vendor", vendor.id(), "item", "sword", "count", 1));
        al.awaitSeeing(bo.id());
        bo.awaitSeeing(al.id());
    }

    @AfterAll
    static void leave() {
        al.close();
        bo.close();
    }

    @Test
    void friendsAreDeclinedMadeRemovedAndBlocked() {
        Friends als = al.player().friends();
        Friends bos = bo.player().friends();
        join(als.request(bo.name()));
        assertThat(heard(bo, Friends.REQUESTED, Named.class).name()).isEqualTo(al.name());
        join(bos.decline(al.name()));
        assertThat(heard(al, Friends.REMOVED, Named.class).name()).isEqualTo(bo.name());
        join(als.request(bo.name()));
        join(bos.accept(al.name()));
        assertThat(join(als.list(Paging.FIRST)).friends())
                .containsExactly(new Friends.Friend(bo.id(), bo.name(), true, "meadow"));

        join(als.remove(bo.name()));
        join(als.block(bo.name()));
        assertThat(join(als.list()).blocked()).extracting(Friends.Friend::id).containsExactly(bo.id());
        assertRefused(bos.request(al.name()), "blocked");
        join(als.unblock(bo.name()));
        assertThat(join(als.list()).blocked()).isEmpty();
    }

    @Test
    void chatIsHeardPagedAndReported() {
        Chat als = al.player().chat();
        Chat bos = bo.player().chat();
        Chat.Message said = join(als.say(TEXT));
        assertThat(said.channel()).isEqualTo(Chat.Channel.NEARBY);
        assertThat(bo.awaitEvent(
                                Chat.MESSAGE, data -> data.path("id").asString().equals(said.id()))
                        .path("text")
                        .asString())
                .isEqualTo(TEXT);

        Chat.Message first = join(als.whisper(bo.name(), "first"));
        Chat.Message second = join(als.whisper(bo.name(), "second"));
        Page<Chat.Message> newest = join(bos.whispersWith(al.name(), Paging.first(1)));
        assertThat(newest.items()).containsExactly(second);
        assertThat(join(bos.history(Chat.Channel.WHISPER, Paging.FIRST.withAfter(newest.next()))))
                .isEqualTo(new Page<>(List.of(first), ""));
        assertThat(join(bos.realm("to all")).channel()).isEqualTo(Chat.Channel.REALM);
        assertThat(join(bos.report(al.name(), "a test"))).isNotEmpty();
    }

    @Test
    void aPartyShowsItsMembersAndChangesItsLeader() {
        Party als = al.player().party();
        Party bos = bo.player().party();
        join(als.invite(bo.name()));
        assertThat(join(bos.get()).invitations()).containsExactly(new Named(al.name()));
        join(bos.decline(al.name()));
        assertThat(heard(al, Party.DECLINED, Named.class).name()).isEqualTo(bo.name());
        join(als.invite(bo.name()));
        join(bos.accept(al.name()));
        assertThat(heard(al, Party.CHANGED, Party.Change.class).members())
                .containsExactlyInAnyOrder(al.name(), bo.name());
        assertThat(join(al.player().chat().party("ready")).channel()).isEqualTo(Chat.Channel.PARTY);

        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(join(als.get()).members())
                        .filteredOn(member -> member.id().equals(bo.id()))
                        .singleElement()
                        .satisfies(member -> {
                            assertThat(member.get(Wildwood.Health.class)).contains(new Wildwood.Health(100, 100));
                            assertThat(member.position().distanceTo(bo.position()))
                                    .isLessThan(0.2);
                        }));
        join(als.promote(bo.name()));
        assertThat(join(als.get()).leader()).isEqualTo(bo.name());
        join(bos.kick(al.name()));
        assertRefused(bos.leave(), "no_party");
    }

    @Test
    void aGuildTakesMembersRanksThemAndKeepsABank() {
        Guild als = al.player().guild();
        Guild bos = bo.player().guild();
        String name = TestPlayer.uniqueName();
        assertThat(join(als.create(name)).rank()).isEqualTo("Leader");
        assertThat(join(bos.list(name, Paging.FIRST)).items())
                .extracting(Guild.Summary::name, Guild.Summary::members)
                .containsExactly(tuple(name, 1));
        join(bos.apply(name, TEXT));
        assertThat(join(als.applications(Paging.FIRST)).items())
                .extracting(Guild.Application::text)
                .containsExactly(TEXT);
        join(als.reject(bo.name()));
        assertThat(heard(bo, Guild.REJECTED, Guild.Rejection.class).guild()).isEqualTo(name);
        join(bos.apply(name, ""));
        join(als.admit(bo.name()));
        join(als.kick(bo.name()));
        join(als.invite(bo.name()));
        assertThat(heard(bo, Guild.INVITED, Guild.Invitation.class)).isEqualTo(new Guild.Invitation(name, al.name()));
        join(bos.decline(name));
        join(als.invite(bo.name()));
        join(bos.accept(name));

        var banker = new Guild.Rank("Banker", Set.of("withdraw"));
        join(als.ranks(List.of(new Guild.Rank("Chief", Set.of()), banker, new Guild.Rank("Guest", Set.of()))));
        join(als.assign(bo.name(), banker.name()));
        join(als.motd(TEXT));
        assertThat(join(bos.get()))
                .extracting(Guild.Details::motd, Guild.Details::permissions)
                .containsExactly(TEXT, banker.permissions());
        assertThat(join(als.members(Paging.FIRST)).items())
                .extracting(Guild.Member::id, Guild.Member::rank)
                .containsExactlyInAnyOrder(tuple(al.id(), "Chief"), tuple(bo.id(), "Banker"));
        assertThat(join(bo.player().chat().guild("hello")).channel()).isEqualTo(Chat.Channel.GUILD);

        join(als.deposit(GOLD));
        assertThat(join(bos.bank()).goods()).isEqualTo(GOLD);
        join(bos.withdraw(GOLD));
        assertThat(join(als.log(Paging.FIRST)).items())
                .extracting(Guild.LogLine::action, Guild.LogLine::goods)
                .containsExactly(tuple("withdraw", GOLD), tuple("deposit", GOLD));
        join(als.promote(bo.name()));
        join(als.leave());
        join(bos.disband());
        assertThat(join(bos.get()).name()).isEmpty();
    }

    @Test
    void aLetterIsSentBackAndClaimedOnce() {
        Mail als = al.player().mail();
        Mail bos = bo.player().mail();
        Goods goods = GOLD.withItem("potion", 2);
        String id = join(als.send(bo.name(), "A gift", TEXT, goods));
        assertThat(heard(bo, Mail.RECEIVED, Mail.Arrival.class).id()).isEqualTo(id);
        assertThat(join(bos.list(Paging.FIRST)).unread()).isOne();
        assertThat(join(bos.read(id)))
                .extracting(Mail.Letter::from, Mail.Letter::body, Mail.Letter::goods)
                .containsExactly(al.name(), TEXT, goods);

        join(bos.sendBack(id));
        Mail.Letter back = join(als.list(Paging.FIRST)).items().get(0);
        assertThat(back.returned()).isTrue();
        assertThat(join(als.claim(back.id()))).isEqualTo(goods);
        assertRefused(als.claim(back.id()), "nothing_to_claim");
        join(als.delete(back.id()));
        assertThat(join(als.list(Paging.FIRST)).items()).isEmpty();
    }

    @Test
    void aTradeMovesAUniqueItemOnlyOnTheOffersThatWereShown() {
        Trade als = al.player().trade();
        Trade bos = bo.player().trade();
        Item sword = join(al.player().wallet()).uniquesIn(Wallet.BAG).get(0);
        assertThat(sword.dataAs(Bonus.class).damage()).isEqualTo(5);
        assertThat(join(als.get())).isEmpty();
        join(als.open(bo.id()));
        assertThat(heard(bo, Trade.CHANGED, Trade.Table.class).state()).isEqualTo(Trade.State.INVITED);
        Trade.Table bare = join(bos.accept());
        al.awaitEvent(Trade.CHANGED, data -> data.path("state").asString().equals("open"));
        join(als.confirm(join(als.offer(Goods.NONE.withUnique(sword)))));
        bo.awaitEvent(Trade.CHANGED, data -> data.at("/theirs/confirmed").asBoolean());

        assertRefused(bos.confirm(bare), "offer_changed");
        assertThat(join(bos.confirm(join(bos.get()).orElseThrow())).state()).isEqualTo(Trade.State.COMPLETED);
        Wallet wallet = join(bo.player().wallet());
        assertThat(wallet.uniques()).containsExactly(sword);
        assertThat(wallet.containers().get(Wallet.BAG).used()).isEqualTo(2);
        assertRefused(bos.cancel(), "no_trade");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aKillPutsTheHunterOnTheLeaderboard() {
        Leaderboard hunters = al.player().leaderboard("hunters");
        assertThat(join(al.player().leaderboards()))
                .extracting(Leaderboard.Summary::board, Leaderboard.Summary::keeps)
                .contains(tuple("hunters", Leaderboard.Keeps.SUM));

        // Another test's player may land the last blow.
        patiently().until(() -> {
            Wildwood.killNearestWolf(al);
            return isRankedSoon(hunters);
        });

        assertThat(join(hunters.friends(Paging.FIRST)).items())
                .extracting(Leaderboard.Entry::rank, Leaderboard.Entry::id)
                .containsExactly(tuple(1L, al.id()));
        Leaderboard.Standings top = join(hunters.top(Paging.first(1)));
        assertThat(top.items()).extracting(Leaderboard.Entry::rank).containsExactly(1L);
        assertThat(top.resetsAt()).isGreaterThan(System.currentTimeMillis());
        assertThat(join(hunters.previous().around(3)).items()).isEmpty();
    }

    private static boolean isRankedSoon(Leaderboard board) {
        try {
            await().atMost(Duration.ofSeconds(5))
                    .until(() -> !join(board.around(3)).items().isEmpty());
            return true;
        } catch (ConditionTimeoutException e) {
            return false;
        }
    }

    private static <R extends Record> R heard(TestPlayer player, String event, Class<R> data) {
        return new GameEvent(event, player.awaitEvent(event)).as(data);
    }

    private static void assertRefused(CompletableFuture<?> request, String code) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> join(request))
                .extracting(RefusedException::code)
                .isEqualTo(code);
    }
}
