package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.Ledger;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Wallet;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.CommitResult.Status;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Leg;
import dev.tessera.protocol.state.RecordWrite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** Durable state in memory. Its keys never expire. */
final class MemoryLedger {
    final Map<Long, Holder> holders = new HashMap<>();
    final List<Commit> applied = new ArrayList<>();
    Catalogue catalogue = Catalogue.getDefaultInstance();

    private final Map<String, CommitResult> outcomes = new HashMap<>();
    private final Set<String> paidSources = new HashSet<>();

    Holder holder(long id) {
        return holders.getOrDefault(id, Holder.newBuilder().setId(id).build());
    }

    CommitResult commit(Commit commit, boolean holdsFence, long nowMillis) {
        CommitResult first = outcomes.get(commit.getKey());
        if (first != null) {
            return first.getStatus() == Status.APPLIED ? withHolders(Status.REPEATED, commit) : first;
        }
        if (!holdsFence) {
            return result(Status.FENCED, "", "");
        }
        if (nowMillis > commit.getDeadline()) {
            return result(Status.FAILED, "expired", "The store was out of reach for too long.");
        }
        CommitResult outcome = attempt(commit);
        outcomes.put(commit.getKey(), outcome);
        return outcome;
    }

    private CommitResult attempt(Commit commit) {
        if (paidSources.contains(commit.getSource())) {
            return result(Status.REFUSED, "already_paid", "That was paid out before.");
        }
        List<Holder> changed = new ArrayList<>();
        for (Ledger.Share share : Ledger.shares(commit)) {
            if (Ids.isCharacter(share.holder()) && !holders.containsKey(share.holder())) {
                return result(
                        Status.FAILED, "not_loaded", "Character " + share.holder() + " is not in the live store.");
            }
            Holder.Builder holder = holder(share.holder()).toBuilder();
            Optional<CommitResult> refusal =
                    move(commit, share, holder).or(() -> write(share, holder)).or(() -> checkRoom(commit, holder));
            if (refusal.isPresent()) {
                return refusal.get();
            }
            holder.setVersion(holder.getVersion() + 1);
            if (share.notices().getNoticesCount() > 0) {
                holder.putNotices(holder.getVersion(), share.notices());
            }
            changed.add(holder.build());
        }
        changed.forEach(holder -> holders.put(holder.getId(), holder));
        if (!commit.getSource().isEmpty()) {
            paidSources.add(commit.getSource());
        }
        applied.add(commit);
        return withHolders(Status.APPLIED, commit);
    }

    private static Optional<CommitResult> move(Commit commit, Ledger.Share share, Holder.Builder holder) {
        for (Leg leg : share.legs()) {
            long balance = holder.getAssetsOrDefault(leg.getAsset(), 0) + leg.getAmount();
            if (leg.getAmount() < 0 && holder.containsRecords(Wallet.FROZEN) && !commit.getIgnoresFreeze()) {
                return refused("frozen", "A game master has frozen those assets.");
            } else if (balance < 0) {
                return refused("not_enough", "There is not enough " + leg.getAsset() + ".");
            } else if (balance > Amounts.MAX) {
                return refused("too_many", "Nobody can hold that much " + leg.getAsset() + ".");
            }
            holder.putAssets(leg.getAsset(), balance);
            if (balance == 0) {
                holder.removeAssets(leg.getAsset());
            }
        }
        return Optional.empty();
    }

    private Optional<CommitResult> write(Ledger.Share share, Holder.Builder holder) {
        for (RecordWrite write : share.writes()) {
            if (!holder(share.holder())
                    .getRecordsOrDefault(write.getName(), ByteString.EMPTY)
                    .equals(write.getExpected())) {
                return write.getRefusal().isEmpty()
                        ? Optional.of(result(
                                Status.FAILED, "conflict", "The record " + write.getName() + " changed meanwhile."))
                        : refused(write.getRefusal(), write.getRefusalDetail());
            }
            holder.putRecords(write.getName(), write.getJson());
            if (write.getJson().isEmpty()) {
                holder.removeRecords(write.getName());
            }
        }
        return Optional.empty();
    }

    private Optional<CommitResult> checkRoom(Commit commit, Holder.Builder holder) {
        if (commit.getIgnoresLimits() || !Ids.isCharacter(holder.getId())) {
            return Optional.empty();
        }
        Map<String, Long> before = holder(holder.getId()).getAssetsMap();
        Map<String, Long> after = holder.getAssetsMap();
        return outgrown(
                        byItem(before),
                        byItem(after),
                        type -> catalogue.getItemsOrThrow(type).getLimit())
                .flatMap(type -> refused("too_many", "Nobody can hold that much " + type + "."))
                .or(() -> outgrown(
                                Wallet.slotsUsed(before, catalogue),
                                Wallet.slotsUsed(after, catalogue),
                                name -> catalogue.getContainersOrDefault(name, 0))
                        .flatMap(name -> refused("no_room", "There is no room for that in the " + name + ".")));
    }

    private Map<String, Long> byItem(Map<String, Long> assets) {
        Map<String, Long> amounts = new TreeMap<>();
        assets.forEach((asset, amount) -> amounts.merge(Slot.of(asset).type(), amount, Long::sum));
        amounts.keySet().retainAll(catalogue.getItemsMap().keySet());
        return amounts;
    }

    private static Optional<String> outgrown(
            Map<String, Long> before, Map<String, Long> after, ToLongFunction<String> limit) {
        return after.entrySet().stream()
                .filter(it ->
                        it.getValue() > Math.max(limit.applyAsLong(it.getKey()), before.getOrDefault(it.getKey(), 0L)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Optional<CommitResult> refused(String code, String detail) {
        return Optional.of(result(Status.REFUSED, code, detail));
    }

    private CommitResult withHolders(Status status, Commit commit) {
        return CommitResult.newBuilder()
                .setStatus(status)
                .addAllHolders(Ledger.shares(commit).stream()
                        .map(share -> holder(share.holder()))
                        .toList())
                .build();
    }

    private static CommitResult result(Status status, String code, String detail) {
        return CommitResult.newBuilder()
                .setStatus(status)
                .setCode(code)
                .setDetail(detail)
                .build();
    }
}
