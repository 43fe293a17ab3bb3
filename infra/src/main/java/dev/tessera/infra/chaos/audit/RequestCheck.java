package dev.tessera.infra.chaos.audit;

import dev.tessera.protocol.state.Leg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each confirmed request has its commit with the right legs, and no other request has one. */
final class RequestCheck {
    private static final Pattern KEY = Pattern.compile("(?:request|social)/(\\d+)/(\\d+)/(\\d+)(/\\d+)?");

    /** In a run, the only system letters are refunds. */
    private static final String REFUND = "mail/";

    private record Asked(long character, long beganMillis, long request) {}

    private final List<Testimony> testimonies;
    private final Books books;
    private final Findings findings;
    private final Map<Long, NavigableSet<Long>> beginnings = new HashMap<>();

    RequestCheck(List<Testimony> testimonies, Books books, Findings findings) {
        this.testimonies = testimonies;
        this.books = books;
        this.findings = findings;
        for (Testimony testimony : testimonies) {
            beginnings
                    .computeIfAbsent(testimony.character(), unused -> new TreeSet<>())
                    .add(testimony.beganMillis());
        }
    }

    /** Returns all legs that the answers imply. Only where an outcome is unknown does the ledger have a say in them. */
    List<Leg> run() {
        Map<Asked, Books.Entry> entries = new HashMap<>();
        books.ledger()
                .forEach(entry -> asked(entry.key()).ifPresent(asked -> {
                    Books.Entry first = entries.putIfAbsent(asked, entry);
                    // Each attempt at a step of a trade has a key of its own.
                    if (first != null && !first.key().equals(entry.key())) {
                        findings.add(Breach.DUPLICATED, entry.key() + " applied after " + first.key());
                    }
                }));
        Set<Asked> inRedis =
                books.appliedKeys().stream().flatMap(key -> asked(key).stream()).collect(Collectors.toSet());

        List<Leg> promised = new ArrayList<>();
        List<Leg> unconfirmed = new ArrayList<>();
        for (Testimony testimony : testimonies) {
            for (Testimony.Answer answer : testimony.answers()) {
                Asked asked = new Asked(testimony.character(), testimony.beganMillis(), answer.request());
                Books.Entry entry = entries.remove(asked);
                if (answer.verdict() == Testimony.Verdict.UNKNOWN) {
                    unconfirmed.addAll(entry == null ? List.of() : entry.legs());
                } else {
                    promised.addAll(answer.legs());
                    compare(asked, answer, entry, inRedis.contains(asked));
                }
            }
        }
        entries.values().forEach(entry -> findings.add(Breach.UNASKED, "no bot has an answer to " + entry.key()));
        promised.addAll(unconfirmed);
        promised.addAll(refunds(unconfirmed));
        return promised;
    }

    /** No more may be refunded than was taken by requests that were not confirmed. */
    private List<Leg> refunds(List<Leg> unconfirmed) {
        List<Leg> refunds = books.ledger().stream()
                .filter(entry -> entry.key().startsWith(REFUND))
                .flatMap(entry -> entry.legs().stream())
                .toList();
        long refunded = refunds.stream().mapToLong(Leg::getAmount).sum();
        long taken = -unconfirmed.stream()
                .mapToLong(Leg::getAmount)
                .filter(amount -> amount < 0)
                .sum();
        if (refunded > taken) {
            findings.add(Breach.DUPLICATED, refunded + " was refunded, but unconfirmed requests took only " + taken);
        }
        return refunds;
    }

    private void compare(Asked asked, Testimony.Answer answer, Books.@Nullable Entry entry, boolean inRedis) {
        String what = "request " + asked.request() + " (" + answer.name() + ") of character " + asked.character();
        if (answer.verdict() == Testimony.Verdict.REFUSED) {
            if (entry != null || inRedis) {
                findings.add(Breach.REFUSED_BUT_APPLIED, what);
            }
        } else if (entry == null) {
            if (!answer.legs().isEmpty()) {
                findings.add(Breach.LOST, what + " is not in the ledger");
            }
        } else if (!inRedis && entry.atMillis() > books.keysSinceMillis()) {
            findings.add(Breach.LOST, what + " is not in Redis");
        } else if (!describe(entry.legs()).equals(describe(answer.legs()))) {
            findings.add(
                    Breach.WRONG_LEGS, what + " moved " + describe(entry.legs()) + ", not " + describe(answer.legs()));
        }
    }

    /** A client never learns its session's number, but that number is the time of day at which it was opened. */
    private Optional<Asked> asked(String key) {
        Matcher parts = KEY.matcher(key);
        if (!parts.matches()) {
            return Optional.empty();
        }
        long character = Long.parseLong(parts.group(1));
        Long began = beginnings
                .getOrDefault(character, Collections.emptyNavigableSet())
                .floor(Long.parseLong(parts.group(2)));
        return Optional.of(new Asked(character, began == null ? 0 : began, Long.parseLong(parts.group(3))));
    }

    private static List<String> describe(List<Leg> legs) {
        return legs.stream()
                .map(leg -> leg.getAmount() + " " + leg.getAsset() + " for " + leg.getHolder())
                .sorted()
                .toList();
    }
}
