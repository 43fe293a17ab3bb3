package dev.tessera.infra.chaos.audit;

import dev.tessera.protocol.state.Leg;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Redis, the archive, the bots' answers and their wallets agree on every balance, and the ledger on every total. */
record BalanceCheck(Books books, Findings findings) {

    void run(List<Testimony> testimonies, Map<String, Long> startingAssets, List<Leg> promised) {
        Map<Books.Holding, Long> implied = new HashMap<>();
        Map<Books.Holding, Long> shown = new HashMap<>();
        Set<Long> withWallet = new HashSet<>();
        for (Testimony testimony : testimonies) {
            long character = testimony.character();
            startingAssets.forEach((asset, amount) -> implied.put(new Books.Holding(character, asset), amount));
            Map<String, Long> wallet = testimony.wallet();
            if (wallet != null) {
                withWallet.add(character);
                wallet.forEach((asset, amount) -> shown.put(new Books.Holding(character, asset), amount));
            }
        }
        promised.forEach(leg -> implied.merge(Books.Holding.of(leg), leg.getAmount(), Long::sum));

        compare(books.inArchive(), "in the archive", holding -> true);
        compare(implied, "by the bots' record", holding -> true);
        compare(shown, "in the bot's wallet", holding -> withWallet.contains(holding.holder()));
        checkSupplies();
    }

    private void compare(Map<Books.Holding, Long> other, String where, Predicate<Books.Holding> covered) {
        Stream.concat(books.inRedis().keySet().stream(), other.keySet().stream())
                .distinct()
                .filter(covered)
                .forEach(holding -> {
                    long live = books.inRedis().getOrDefault(holding, 0L);
                    long theirs = other.getOrDefault(holding, 0L);
                    if (live != theirs) {
                        findings.add(
                                Breach.WRONG_BALANCES,
                                "%d has %d %s in Redis, but %d %s"
                                        .formatted(holding.holder(), live, holding.asset(), theirs, where));
                    }
                });
    }

    /** The legs of a move between holders cancel out, so the sum of all legs is what was created less what was destroyed. */
    private void checkSupplies() {
        Map<String, Long> excess = new TreeMap<>();
        books.inRedis().forEach((holding, amount) -> excess.merge(holding.asset(), amount, Long::sum));
        books.ledger()
                .forEach(entry ->
                        entry.legs().forEach(leg -> excess.merge(leg.getAsset(), -leg.getAmount(), Long::sum)));
        excess.forEach((asset, amount) -> {
            if (amount != 0) {
                findings.add(
                        Breach.WRONG_SUPPLIES, "the %s held differs from the ledger's by %+d".formatted(asset, amount));
            }
        });
    }
}
