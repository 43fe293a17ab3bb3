package dev.tessera.infra.chaos.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.state.Leg;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Starts from a sound record, in which Al loots 7 gold, gives 2 to Bo and is refused once, and doctors it. */
class AuditTest {
    private static final long AL = 8193;
    private static final long BO = 16_385;
    private static final long BEGAN_MILLIS = 1000;
    private static final List<Leg> LOOT = List.of(gold(AL, 7));
    private static final List<Leg> GIFT = List.of(gold(AL, -2), gold(BO, 2));

    private final List<Testimony.Answer> answers = new ArrayList<>(List.of(
            new Testimony.Answer(1, "attack", Testimony.Verdict.CONFIRMED, List.of()),
            new Testimony.Answer(2, "pickUp", Testimony.Verdict.CONFIRMED, LOOT),
            new Testimony.Answer(3, "give", Testimony.Verdict.CONFIRMED, GIFT),
            new Testimony.Answer(4, "give", Testimony.Verdict.REFUSED, List.of())));
    private final List<Testimony> others = new ArrayList<>(List.of(new Testimony(BO, BEGAN_MILLIS, List.of(), null)));
    private final NavigableMap<Books.Place, String> journal = new TreeMap<>();
    private final List<Books.Entry> ledger = new ArrayList<>();
    private final Set<String> appliedKeys = new HashSet<>();
    private final Map<Books.Holding, Long> inRedis = new HashMap<>();
    private final Map<Books.Holding, Long> inArchive = new HashMap<>();
    private @Nullable Map<String, Long> wallet;
    private long sequence;
    private long keysSinceMillis;

    AuditTest() {
        journal.put(new Books.Place(1, ++sequence), "");
        apply("cell/1/1", "", List.of(leg(AL, "potion", 3)));
        apply("cell/1/2", "", List.of(leg(BO, "potion", 3)));
        apply(key(2), "source/wolf/1", LOOT);
        apply(key(3), "", GIFT);
    }

    @Test
    void aSoundRecordPasses() {
        wallet = Map.of("gold", 5L, "potion", 3L);
        assertThat(audit().examples()).isEmpty();
    }

    @Test
    void aConfirmedCommitThatNeverAppliedIsLost() {
        answers.add(new Testimony.Answer(5, "give", Testimony.Verdict.CONFIRMED, GIFT));
        assertThat(audit().kinds()).containsExactlyInAnyOrder(Breach.LOST, Breach.WRONG_BALANCES);
        assertThat(audit().count(Breach.LOST)).isEqualTo(1);
    }

    @Test
    void aCommitThatRedisForgotIsLostUnlessItsKeyHasExpired() {
        appliedKeys.remove(key(3));
        assertThat(audit().kinds()).containsExactly(Breach.LOST);
        keysSinceMillis = Long.MAX_VALUE;
        assertThat(audit().kinds()).isEmpty();
    }

    @Test
    void aCommitThatAppliedTwiceIsDuplicated() {
        apply(key(3), "", GIFT);
        assertThat(audit().kinds()).containsExactlyInAnyOrder(Breach.DUPLICATED, Breach.WRONG_BALANCES);
        assertThat(audit().count(Breach.DUPLICATED)).isEqualTo(1);
    }

    @Test
    void aSourceThatPaidTwoConfirmedRequestsIsDuplicated() {
        answers.add(new Testimony.Answer(5, "pickUp", Testimony.Verdict.CONFIRMED, LOOT));
        apply(key(5), "source/wolf/1", LOOT);
        assertThat(audit().kinds()).containsExactly(Breach.DUPLICATED);
    }

    @Test
    void twoAttemptsAtOneStepOfATradeAreDuplicated() {
        answers.add(new Testimony.Answer(5, "trade.offer", Testimony.Verdict.CONFIRMED, List.of()));
        apply(key(5) + "/7", "", List.of());
        assertThat(audit().kinds()).isEmpty();
        apply(key(5) + "/8", "", List.of());
        assertThat(audit().kinds()).containsExactly(Breach.DUPLICATED);
    }

    @Test
    void aFeeIsRefundedOnlyOnce() {
        answers.add(new Testimony.Answer(5, "guild.create", Testimony.Verdict.UNKNOWN, List.of()));
        apply(key(5).replace("request", "social"), "", List.of(gold(AL, -5)));
        apply("mail/4097", "", List.of(gold(4097, 5)));
        assertThat(audit().kinds()).isEmpty();
        apply("mail/12289", "", List.of(gold(12_289, 5)));
        assertThat(audit().kinds()).containsExactly(Breach.DUPLICATED);
    }

    @Test
    void aRefusedRequestMustNotApply() {
        apply(key(4), "", GIFT);
        assertThat(audit().kinds()).contains(Breach.REFUSED_BUT_APPLIED);
    }

    @Test
    void aCommitMustMoveWhatWasConfirmed() {
        answers.set(1, new Testimony.Answer(2, "pickUp", Testimony.Verdict.CONFIRMED, List.of(gold(AL, 8))));
        assertThat(audit().kinds()).contains(Breach.WRONG_LEGS);
    }

    @Test
    void aCommitThatNobodyAskedForIsFound() {
        apply(key(9), "", GIFT);
        assertThat(audit().kinds()).contains(Breach.UNASKED);
    }

    @Test
    void aRequestWithAnUnknownOutcomeMayHaveAppliedOrNot() {
        answers.add(new Testimony.Answer(5, "give", Testimony.Verdict.UNKNOWN, List.of()));
        assertThat(audit().kinds()).isEmpty();
        apply(key(5), "", GIFT);
        assertThat(audit().kinds()).isEmpty();
    }

    @Test
    void theSameRequestIdInALaterSessionIsAnotherRequest() {
        others.add(new Testimony(AL, 5000, List.of(answers.get(2)), null));
        assertThat(audit().count(Breach.LOST)).isEqualTo(1);
        apply("request/" + AL + "/5001/3", "", GIFT);
        assertThat(audit().kinds()).isEmpty();
    }

    @Test
    void goldThatOnlyRedisHasBreaksTheBalanceAndTheSupply() {
        inRedis.merge(new Books.Holding(BO, "gold"), 1L, Long::sum);
        assertThat(audit().kinds()).containsExactlyInAnyOrder(Breach.WRONG_BALANCES, Breach.WRONG_SUPPLIES);
    }

    @Test
    void theArchiveMustAgreeWithRedis() {
        inArchive.remove(new Books.Holding(BO, "gold"));
        assertThat(audit().examples()).singleElement().asString().contains("0 in the archive");
    }

    @Test
    void aStaleWalletIsFound() {
        wallet = Map.of("gold", 7L, "potion", 3L);
        assertThat(audit().examples()).singleElement().asString().contains("7 in the bot's wallet");
    }

    @Test
    void aSkippedSequenceNumberIsAGap() {
        sequence++;
        assertThat(audit().kinds()).containsExactly(Breach.SEQUENCE_GAPS);
        journal.put(new Books.Place(1, ++sequence), "");
        assertThat(audit().kinds()).containsExactly(Breach.SEQUENCE_GAPS);
    }

    @Test
    void aCommitThatTheLedgerSkippedIsAGap() {
        journal.put(new Books.Place(1, ++sequence), "cell/1/3");
        assertThat(audit().kinds()).containsExactly(Breach.SEQUENCE_GAPS);
    }

    private Findings audit() {
        List<Testimony> testimonies = new ArrayList<>(others);
        testimonies.add(new Testimony(AL, BEGAN_MILLIS, answers, wallet));
        Books books = new Books(
                new Books.Place(1, sequence), journal, ledger, appliedKeys, keysSinceMillis, inRedis, inArchive);
        Findings findings = new Findings();
        Audit.run(testimonies, Map.of("potion", 3L), books, findings);
        return findings;
    }

    private void apply(String key, String source, List<Leg> legs) {
        Books.Place place = new Books.Place(1, ++sequence);
        journal.put(place, key);
        ledger.add(new Books.Entry(place, key, source, BEGAN_MILLIS, legs));
        appliedKeys.add(key);
        for (Leg leg : legs) {
            inRedis.merge(Books.Holding.of(leg), leg.getAmount(), Long::sum);
            inArchive.merge(Books.Holding.of(leg), leg.getAmount(), Long::sum);
        }
    }

    private static String key(long request) {
        return "request/" + AL + "/" + (BEGAN_MILLIS + 20) + "/" + request;
    }

    private static Leg gold(long holder, long amount) {
        return leg(holder, "gold", amount);
    }

    private static Leg leg(long holder, String asset, long amount) {
        return Leg.newBuilder()
                .setHolder(holder)
                .setAsset(asset)
                .setAmount(amount)
                .build();
    }
}
