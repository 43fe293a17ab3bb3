package dev.tessera.tests.contract;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.goods.Wallet;
import dev.tessera.protocol.state.CellResult;
import dev.tessera.protocol.state.Checkpoint;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.CommitResult.Status;
import dev.tessera.protocol.state.EntityWrite;
import dev.tessera.protocol.state.EntityWrite.Fate;
import dev.tessera.protocol.state.GameMessage;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Lease;
import dev.tessera.protocol.state.Leg;
import dev.tessera.protocol.state.LoadRequest;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.protocol.state.StoredEntity;
import dev.tessera.simulation.port.CellStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a cell may rely on, whether its store is Redis or the testkit's. Each test has a realm of its own. */
abstract class CellStoreContract {
    private static final Catalogue CATALOGUE = Catalogue.newBuilder()
            .putItems("potion", ItemRule.newBuilder().setLimit(3).setStack(3).build())
            .putItems("arrow", ItemRule.newBuilder().setLimit(1000).setStack(10).build())
            .putItems(
                    "sword",
                    ItemRule.newBuilder()
                            .setLimit(1000)
                            .setStack(1)
                            .setUniqueData("{}")
                            .build())
            .putContainers("bag", 3)
            .putContainers("worn", 1)
            .build();

    private final Map<Long, Long> lastNumbers = new HashMap<>();
    private Lease meadow;
    private long al;
    private StoredEntity inMeadow;

    abstract CellStore store();

    /** Raises the fence of the first cell of a map's line. */
    abstract Lease place(String map, int line);

    /** Returns a new cell of the same space, which is placed. */
    abstract Lease split(Lease cell);

    abstract boolean removeIfEmpty(Lease cell);

    abstract long admit(String name, long cell);

    @BeforeEach
    void enter() {
        meadow = place("meadow");
        load(meadow);
        al = admit("Al", meadow.getCell());
        inMeadow = send(next(meadow).addClaims(al)).getEntities(0);
    }

    @Test
    void aNewOwnerGetsTheLastCheckpointAndTheOldOneIsRefused() {
        send(next(meadow).addWrites(write(inMeadow, Fate.STAYS, "saved")));
        Lease successor = place("meadow");

        assertThat(send(next(meadow).addWrites(write(inMeadow, Fate.STAYS, "stale")))
                        .getStatus())
                .isEqualTo(CellResult.Status.FENCED);
        assertThat(commit(meadow, gold("a", al, 5)).getStatus()).isEqualTo(Status.FENCED);
        assertThat(load(meadow).getStatus()).isEqualTo(CellResult.Status.FENCED);
        assertThat(load(successor).getEntitiesList()).singleElement().satisfies(entity -> {
            assertThat(entity.getState().toStringUtf8()).isEqualTo("saved");
            assertThat(entity.getName()).isEqualTo("Al");
            assertThat(entity.getHolder().getAssetsMap()).isEmpty();
        });
    }

    @Test
    void aDelayedCheckpointOrLoadCannotUndoANewerWrite() {
        Checkpoint.Builder delayed = next(meadow).addWrites(write(inMeadow, Fate.STAYS, "old"));
        send(delayed);
        send(next(meadow).addWrites(write(inMeadow, Fate.STAYS, "new")));

        assertThat(load(meadow).getStatus()).isEqualTo(CellResult.Status.FENCED);
        assertThat(send(delayed).getStatus()).isEqualTo(CellResult.Status.FENCED);
        assertThat(load(place("meadow")).getEntities(0).getState().toStringUtf8())
                .isEqualTo("new");
    }

    @Test
    void aMovedEntityBelongsToItsNewCellAloneEvenIfTheMoveIsSentAgain() {
        Lease cavern = place("cavern");
        load(cavern);
        Checkpoint.Builder move =
                next(meadow).addWrites(write(inMeadow, Fate.MOVES, "moved").setTo(cavern));
        send(move);

        assertThat(send(next(cavern)).getArrivalsList()).containsExactly(al);
        CellResult claimed = send(next(cavern).addClaims(al));
        assertThat(claimed.getArrivalsList()).isEmpty();
        send(next(cavern).addWrites(write(claimed.getEntities(0), Fate.STAYS, "played on")));
        assertThat(send(move).getStatus()).isEqualTo(CellResult.Status.DONE);

        CellResult stale = send(
                next(meadow).addWrites(write(inMeadow, Fate.STAYS, "stale")).addClaims(al));
        assertThat(stale.getDisownedList()).containsExactly(al);
        assertThat(stale.getEntitiesList()).isEmpty();
        assertThat(load(place("meadow")).getEntitiesList()).isEmpty();
        assertThat(load(place("cavern")).getEntities(0).getState().toStringUtf8())
                .isEqualTo("played on");
    }

    @Test
    void aRestingCharacterIsNotLoadedButCanBeClaimedAtAHigherEpoch() {
        send(next(meadow).addWrites(write(inMeadow, Fate.RESTS, "asleep")));
        Lease successor = place("meadow");
        assertThat(load(successor).getEntitiesList()).isEmpty();

        Checkpoint.Builder claim = next(successor).addClaims(al);
        StoredEntity woken = send(claim).getEntities(0);

        assertThat(woken.getState().toStringUtf8()).isEqualTo("asleep");
        assertThat(woken.getEpoch()).isGreaterThan(inMeadow.getEpoch());
        assertThat(send(claim).getEntitiesList()).containsExactly(woken);
    }

    @Test
    void aMarkersEntityIsCreatedOnceInItsSpaceAndNoIdIsGivenTwice() {
        Lease lease = place("meadow");
        CellResult first = load(lease, "den");
        StoredEntity wolf = first.getEntitiesList().stream()
                .filter(it -> !Ids.isCharacter(it.getId()))
                .findFirst()
                .orElseThrow();
        assertThat(wolf.getState().toStringUtf8()).isEqualTo("born at den");
        assertThat(load(split(lease), "den").getEntitiesList()).isEmpty();
        CellResult more = send(next(lease)
                .addWrites(write(wolf, Fate.DESPAWNS, "").setLostOrigin("den"))
                .setReserveIds(true));
        assertThat(more.getFirstSerial()).isGreaterThanOrEqualTo(first.getFirstSerial() + Ids.SERIAL_BLOCK);

        assertThat(load(place("meadow"), "den").getEntitiesList())
                .as("a marker that left the map and came back")
                .hasSize(2)
                .extracting(StoredEntity::getId)
                .doesNotContain(wolf.getId());
    }

    @Test
    void aHandoffNeedsBothFencesAndOtherwiseLeavesTheEntityWithItsSender() {
        Lease east = split(meadow);
        load(east);
        Lease stale = east.toBuilder().setFence(meadow.getFence()).build();
        CellResult bounced = send(
                next(meadow).addWrites(write(inMeadow, Fate.CROSSES, "back").setTo(stale)));
        assertThat(bounced.getArrivalsList()).containsExactly(al);
        StoredEntity back = send(next(meadow).addClaims(al)).getEntities(0);

        send(next(meadow).addWrites(write(back, Fate.CROSSES, "over").setTo(east)));

        assertThat(removeIfEmpty(east)).isFalse();
        assertThat(send(next(meadow).addClaims(al)).getEntitiesList()).isEmpty();
        StoredEntity over = send(next(east).addClaims(al)).getEntities(0);
        assertThat(over.getState().toStringUtf8()).isEqualTo("over");
        assertThat(over.getEpoch()).isGreaterThan(back.getEpoch());
    }

    @Test
    void aRemovedCellWritesNothingAndIsHandedNothing() {
        Lease east = split(meadow);
        load(east);
        assertThat(removeIfEmpty(east)).isTrue();

        assertThat(send(next(east)).getStatus()).isEqualTo(CellResult.Status.FENCED);
        assertThat(send(next(meadow).addWrites(write(inMeadow, Fate.CROSSES, "").setTo(east)))
                        .getArrivalsList())
                .containsExactly(al);
    }

    @Test
    void aFullLineTakesNobodyByLoginOrByTransferUntilSomeoneLeaves() {
        Lease second = place("meadow", 2);
        load(second);
        long bo = admit("Bo", second.getCell());
        long cy = admit("Cy", second.getCell());
        CellResult entered = send(next(second).addClaims(bo).addClaims(cy).setCapacity(1));
        assertThat(entered.getEntitiesList()).extracting(StoredEntity::getId).containsExactly(bo);
        assertThat(entered.getLinesMap()).isEqualTo(Map.of(1, 1, 2, 1));

        CellResult refused = send(next(meadow)
                .addWrites(write(inMeadow, Fate.MOVES, "").setTo(second).setToCapacity(1)));
        assertThat(refused.getArrivalsList()).containsExactly(al);
        StoredEntity back = send(next(meadow).addClaims(al)).getEntities(0);
        send(next(second).addWrites(write(entered.getEntities(0), Fate.RESTS, "")));
        send(next(meadow).addWrites(write(back, Fate.MOVES, "").setTo(second).setToCapacity(1)));

        CellResult after = send(next(second).setCapacity(1));
        assertThat(after.getArrivalsList()).containsExactly(al);
        assertThat(after.getLinesMap()).isEqualTo(Map.of(1, 0, 2, 1));
    }

    @Test
    void aRepeatGetsTheFirstOutcomeEvenAfterTheFenceRoseOrTheCauseWentAway() {
        assertThat(commit(meadow, gold("spend", al, -5)).getCode()).isEqualTo("not_enough");
        assertThat(commit(meadow, gold("earn", al, 5)).getStatus()).isEqualTo(Status.APPLIED);
        assertThat(commit(meadow, gold("spend", al, -5)).getCode()).isEqualTo("not_enough");
        place("meadow");

        CommitResult repeat = commit(meadow, gold("earn", al, 5));

        assertThat(repeat.getStatus()).isEqualTo(Status.REPEATED);
        assertThat(repeat.getHolders(0).getAssetsMap()).isEqualTo(Map.of("gold", 5L));
        assertThat(repeat.getHolders(0).getVersion()).isEqualTo(1);
    }

    @Test
    void aSourcePaysOnceButARefusalDoesNotUseItUp() {
        assertThat(commit(meadow, gold("a", al, -1).setSource("wolf")).getCode())
                .isEqualTo("not_enough");
        assertThat(commit(meadow, gold("b", al, 1).setSource("wolf")).getStatus())
                .isEqualTo(Status.APPLIED);
        assertThat(commit(meadow, gold("c", al, 1).setSource("wolf")).getCode()).isEqualTo("already_paid");
    }

    @Test
    void containersCountSlotsAndOnlyWhatGrowsIsRefused() {
        Commit.Builder full = legs("full", leg(al, "arrow", 11), leg(al, "potion", 1), leg(al, "potion@worn", 2));
        assertThat(commit(meadow, full).getStatus()).isEqualTo(Status.APPLIED);

        assertThat(Stream.of(
                                leg(al, "arrow", 10),
                                leg(al, "sword#4097", 1),
                                leg(al, "arrow@worn", 1),
                                leg(al, "arrow@attic", 1),
                                leg(al, "potion", 1),
                                leg(al, "arrow", 9),
                                leg(al, "gem", 999))
                        .map(leg -> commit(meadow, legs(leg.getAsset() + leg.getAmount(), leg))
                                .getCode()))
                .containsExactly("no_room", "no_room", "no_room", "no_room", "too_many", "", "");
        assertThat(commit(meadow, legs("paid", leg(al, "arrow", 100)).setIgnoresLimits(true))
                        .getCode())
                .isEmpty();
        assertThat(commit(meadow, legs("less", leg(al, "arrow", -20), leg(al, "sword#4097", 1)))
                        .getCode())
                .isEmpty();
        assertThat(commit(meadow, legs("escrow", leg(Ids.thing(meadow.getRealm(), 999_999), "potion", 999)))
                        .getCode())
                .isEmpty();
    }

    @Test
    void aUniqueItemMovesWithItsRecordAndOnlyAsItWasSeen() {
        long bo = admit("Bo", meadow.getCell());
        Unique sword = Unique.create("sword", CATALOGUE.getItemsOrThrow("sword"), 4097, 0);
        Commit.Builder forge = legs("forge");
        sword.give(forge, al);
        commit(meadow, forge);
        Commit.Builder stale = legs("stale");
        sword.asBound().take(stale, al);
        Commit.Builder gift = legs("gift");
        sword.take(gift, al);
        sword.give(gift, bo);

        assertThat(commit(meadow, stale).getCode()).isEqualTo("item_changed");
        assertThat(commit(meadow, gift).getHoldersList())
                .extracting(Unique::heldBy, Holder::getRecordsCount)
                .containsExactly(tuple(List.of(), 0), tuple(List.of(sword), 1));
    }

    @Test
    void nothingIsTakenFromAFrozenCharacterUnlessTheCommitSaysSo() {
        commit(
                meadow,
                gold("freeze", al, 5)
                        .addWrites(RecordWrite.newBuilder()
                                .setHolder(al)
                                .setName(Wallet.FROZEN)
                                .setJson(ByteString.copyFromUtf8("{}"))));

        assertThat(Stream.of(
                                gold("a", al, -1),
                                gold("b", al, 1),
                                gold("c", al, -1).setIgnoresFreeze(true))
                        .map(commit -> commit(meadow, commit).getCode()))
                .containsExactly("frozen", "", "");
    }

    @Test
    void aCommitThatBreaksAnyLimitChangesNothing() {
        long bo = admit("Bo", meadow.getCell());
        commit(meadow, gold("rich", al, Amounts.MAX));

        assertThat(commit(meadow, gold("a", bo, 1).addLegs(leg(al, "gold", 1))).getCode())
                .isEqualTo("too_many");
        assertThat(commit(meadow, gold("b", al, -1).addLegs(leg(bo, "potion", 4)))
                        .getCode())
                .isEqualTo("too_many");
        assertThat(commit(meadow, gold("c", bo, -1).addLegs(leg(bo, "gold", 1))).getCode())
                .isEqualTo("not_enough");
        assertThat(commit(meadow, gold("d", al, -1).setDeadline(1)).getCode()).isEqualTo("expired");
        assertThat(commit(meadow, gold("e", al, -1).addLegs(leg(Ids.character(meadow.getRealm(), 999_999), "gold", 1)))
                        .getCode())
                .isEqualTo("not_loaded");

        CommitResult all = commit(meadow, gold("f", al, -Amounts.MAX).addLegs(leg(bo, "gold", Amounts.MAX)));
        assertThat(all.getHoldersList())
                .extracting(Holder::getAssetsMap)
                .containsExactly(Map.of(), Map.of("gold", Amounts.MAX));
    }

    @Test
    void aRecordIsWrittenOnlyOverWhatWasRead() {
        assertThat(commit(meadow, level("a", "", "1")).getStatus()).isEqualTo(Status.APPLIED);
        assertThat(commit(meadow, level("b", "", "9")).getCode()).isEqualTo("conflict");
        assertThat(commit(meadow, level("c", "1", "2"))
                        .getHolders(0)
                        .getRecordsOrThrow("level")
                        .toStringUtf8())
                .isEqualTo("2");
    }

    @Test
    void aNoticeReachesWatchersAndStaysUntilACheckpointHasHandledIt() {
        List<Holder> seen = new CopyOnWriteArrayList<>();
        Runnable unwatch = store().watch(al, false, seen::add);
        Notice heal = Notice.newBuilder()
                .setHolder(al)
                .setMessage(GameMessage.newBuilder().setType("heal"))
                .build();
        commit(meadow, gold("drink", al, 1).addNotices(heal));
        await().until(() -> seen.stream().anyMatch(holder -> holder.containsNotices(1)));
        unwatch.run();

        Lease successor = place("meadow");
        assertThat(load(successor)
                        .getEntities(0)
                        .getHolder()
                        .getNoticesOrThrow(1)
                        .getNoticesList())
                .containsExactly(heal);
        send(next(successor).addWrites(write(inMeadow, Fate.STAYS, "healed").addHandledNotices(1)));
        assertThat(load(place("meadow")).getEntities(0).getHolder().getNoticesMap())
                .isEmpty();
    }

    private Lease place(String map) {
        return place(map, 1);
    }

    CellResult load(Lease lease, String... origins) {
        LoadRequest request = LoadRequest.newBuilder()
                .setLease(lease)
                .putAllOrigins(Stream.of(origins)
                        .collect(Collectors.toMap(
                                origin -> origin, origin -> ByteString.copyFromUtf8("born at " + origin))))
                .setCatalogue(CATALOGUE)
                .build();
        return answer(answer -> store().load(request, answer));
    }

    private Checkpoint.Builder next(Lease lease) {
        return Checkpoint.newBuilder().setLease(lease).setNumber(lastNumbers.merge(lease.getFence(), 1L, Long::sum));
    }

    private CellResult send(Checkpoint.Builder checkpoint) {
        return answer(answer -> store().checkpoint(checkpoint.build(), answer));
    }

    private CommitResult commit(Lease lease, Commit.Builder commit) {
        return answer(answer -> store().commit(lease, commit.build(), answer));
    }

    private static EntityWrite.Builder write(StoredEntity entity, Fate fate, String state) {
        return EntityWrite.newBuilder()
                .setId(entity.getId())
                .setEpoch(entity.getEpoch())
                .setFate(fate)
                .setState(ByteString.copyFromUtf8(state));
    }

    private static Commit.Builder gold(String key, long holder, long amount) {
        return legs(key, leg(holder, "gold", amount));
    }

    private static Commit.Builder legs(String key, Leg... legs) {
        return Commit.newBuilder()
                .setKey(key)
                .setReason("test")
                .setDeadline(System.currentTimeMillis() + 60_000)
                .addAllLegs(List.of(legs));
    }

    private Commit.Builder level(String key, String expected, String json) {
        return gold(key, al, 1)
                .addWrites(RecordWrite.newBuilder()
                        .setHolder(al)
                        .setName("level")
                        .setExpected(ByteString.copyFromUtf8(expected))
                        .setJson(ByteString.copyFromUtf8(json)));
    }

    private static Leg leg(long holder, String asset, long amount) {
        return Leg.newBuilder()
                .setHolder(holder)
                .setAsset(asset)
                .setAmount(amount)
                .build();
    }

    private static <T> T answer(Consumer<Consumer<T>> operation) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        operation.accept(answer::complete);
        return answer.orTimeout(30, TimeUnit.SECONDS).join();
    }
}
