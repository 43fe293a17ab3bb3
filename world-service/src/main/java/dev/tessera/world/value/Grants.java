package dev.tessera.world.value;

import com.google.protobuf.ByteString;
import dev.tessera.economy.Economy;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.goods.Wallet;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.world.players.Roster;
import java.time.Clock;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Gives, takes and freezes a character's assets for a game master. Blocking; thread-safe. */
@Component
public record Grants(Roster roster, Purses purses, LastingCommits commits, Economy economy, Clock clock) {
    /** Once for each key. */
    public void grant(String key, long character, SortedMap<String, Long> assets) {
        Assets.demandCount(assets.size(), Amounts.MAX_LEGS);
        commits.apply(
                roster.realmOf(character),
                "grant/" + key,
                character + " " + assets,
                () -> purses.giving(character, assets).setReason("gm-grant"));
    }

    /** All or nothing, once for each key. */
    public void revoke(String key, long character, SortedMap<String, Long> amounts, SortedSet<Long> uniques) {
        Assets.demandCount((long) amounts.size() + uniques.size(), Amounts.MAX_LEGS);
        commits.apply(roster.realmOf(character), "revoke/" + key, character + " " + amounts + uniques, () -> {
            Holder holder = purses.of(character);
            Purses.Taking taking = Purses.taking(holder, amounts, uniques);
            taking.lacking().forEach((asset, amount) -> {
                if (Unique.isRecord(asset)) {
                    throw new Problem(
                            HttpStatus.CONFLICT, "not_held", "The character does not hold the item " + asset + ".");
                }
                boolean unique = Unique.heldBy(holder).stream()
                        .anyMatch(item -> item.slot().type().equals(asset));
                throw unique
                        ? new Problem(
                                HttpStatus.BAD_REQUEST,
                                "bad_asset",
                                "Each " + asset + " is unique: name it by its id, in \"uniques\".")
                        : new Problem(
                                HttpStatus.CONFLICT,
                                "not_enough",
                                "The character has " + amount + " " + asset + " too few.");
            });
            return taking.commit().setReason("gm-revoke");
        });
    }

    public void setFrozen(long character, boolean frozen) {
        ByteString mark = purses.of(character).getRecordsOrDefault(Wallet.FROZEN, ByteString.EMPTY);
        if (mark.isEmpty() == frozen) {
            CommitResult result = economy.move(
                            roster.realmOf(character),
                            Commit.newBuilder()
                                    .setKey("freeze/" + UUID.randomUUID())
                                    .setReason(frozen ? "gm-freeze" : "gm-unfreeze")
                                    .addWrites(RecordWrite.newBuilder()
                                            .setHolder(character)
                                            .setName(Wallet.FROZEN)
                                            .setExpected(mark)
                                            .setJson(ByteString.copyFromUtf8(
                                                    frozen ? "{\"since\":" + clock.millis() + "}" : ""))))
                    .join();
            LastingCommits.demandApplied(result);
        }
    }
}
