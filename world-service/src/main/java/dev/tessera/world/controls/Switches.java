package dev.tessera.world.controls;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.SwitchedOff;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** What is switched off. Each change returns whether the gateways can know of it yet. Blocking; thread-safe. */
@Component
public record Switches(ControlBook book) {
    private static final int MAX_OFF = 500;

    public List<SwitchedOff> off() {
        return book.stored().getSwitchedOffList();
    }

    public boolean turnOff(SwitchedOff off) {
        return book.change(controls -> {
            List<SwitchedOff> others = allBut(off, controls.getSwitchedOffList());
            if (others.size() >= MAX_OFF) {
                throw new Problem(HttpStatus.CONFLICT, "too_many", "At most " + MAX_OFF + " switches can be off.");
            }
            controls.clearSwitchedOff().addAllSwitchedOff(others).addSwitchedOff(off);
        });
    }

    /** Refused where that would change nothing for players, because the switch for all realms is off. */
    public boolean turnOn(SwitchedOff which) {
        return book.change(controls -> {
            List<SwitchedOff> others = allBut(which, controls.getSwitchedOffList());
            boolean wasOff = others.size() < controls.getSwitchedOffCount();
            if (!wasOff
                    && allBut(which.toBuilder().clearRealm().build(), others).size() < others.size()) {
                throw new Problem(
                        HttpStatus.CONFLICT,
                        "off_everywhere",
                        "This is switched off for all realms, and can be switched on only for all.");
            }
            controls.clearSwitchedOff().addAllSwitchedOff(others);
        });
    }

    /** The realms in which world may move, split and merge cells of its own accord. This needs only Redis. */
    public IntPredicate rebalancedRealms() {
        Set<Integer> off = book.published().getSwitchedOffList().stream()
                .filter(it -> it.getFeature() == SwitchedOff.Feature.REBALANCING)
                .map(SwitchedOff::getRealm)
                .collect(Collectors.toSet());
        return realm -> !off.contains(0) && !off.contains(realm);
    }

    private static List<SwitchedOff> allBut(SwitchedOff one, List<SwitchedOff> all) {
        return all.stream()
                .filter(other -> other.getRealm() != one.getRealm()
                        || other.getFeature() != one.getFeature()
                        || !other.getRequest().equals(one.getRequest()))
                .toList();
    }
}
