package dev.tessera.world.resident;

import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.leader.Term;
import dev.tessera.store.resident.Residents;
import dev.tessera.store.resident.StoredCharacter;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.archive.Purges;
import dev.tessera.world.leader.Duty;
import dev.tessera.world.realm.Realms;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Takes purged characters out of Redis for good. What they own is destroyed by a commit, so the ledger still adds up.
 * The amounts are the archive's, which serves for evicted and damaged characters too.
 */
@Component
record Purger(Realms realms, Purges purges, Residents residents, Archive archive) implements Duty {
    private static final int PER_ROUND = 200;

    @Override
    public void round(Term term) {
        realms.forEach(realm -> {
            // All are inspected first, so that one wait for the archive serves them all.
            List<StoredCharacter> due = purges.unfinished(realm, PER_ROUND).stream()
                    .map(character -> residents.inspect(realm, character))
                    .filter(stored -> !stored.paused() && !stored.inWorld())
                    .toList();
            due.stream()
                    .takeWhile(stored -> archive.awaitArchived(realm, Position.of(stored)))
                    .forEach(this::purge);
        });
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    private void purge(StoredCharacter stored) {
        Holder archived = archive.holder(stored.realm(), stored.id()).holder();
        if (stored.isAbsent() && archived.getAssetsCount() == 0) {
            purges.finish(stored.realm(), stored.id(), Position.of(stored));
            return;
        }
        Commit.Builder destruction =
                Commit.newBuilder().setKey("purge/" + stored.id()).setReason("purge");
        archived.getAssetsMap()
                .forEach((asset, amount) -> destruction.addLegs(
                        Leg.newBuilder().setHolder(stored.id()).setAsset(asset).setAmount(-amount)));
        // A later round finds out whether this worked.
        residents.purge(stored, destruction.build());
    }
}
