package dev.tessera.world.controls;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.protocol.controls.Maintenance;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** At most one maintenance for each realm, and one for all. Gateways do the counting down. Blocking; thread-safe. */
@Component
public record MaintenancePlans(ControlBook book) {
    public List<Maintenance> all() {
        return book.stored().getMaintenanceList();
    }

    /** Replaces the realm's. Without a start, it keeps that one's. Returns whether the gateways can know of it yet. */
    public boolean plan(Maintenance plan) {
        return book.change(controls -> {
            Optional<Maintenance> former = remove(controls, plan.getRealm());
            long startsAt = plan.getStartsAt() != 0
                    ? plan.getStartsAt()
                    : Problem.required(former.map(Maintenance::getStartsAt).orElse(null), "seconds");
            controls.addMaintenance(plan.toBuilder().setStartsAt(startsAt));
        });
    }

    /** Calls it off, or ends it. Returns whether the gateways can know of that yet. */
    public boolean end(int realm) {
        return book.change(controls -> {
            if (remove(controls, realm).isEmpty()) {
                String where = realm == 0 ? "all realms" : "realm " + realm + " alone";
                throw new Problem(HttpStatus.NOT_FOUND, "no_maintenance", "No maintenance is set for " + where + ".");
            }
        });
    }

    private static Optional<Maintenance> remove(Controls.Builder controls, int realm) {
        for (int i = 0; i < controls.getMaintenanceCount(); i++) {
            Maintenance plan = controls.getMaintenance(i);
            if (plan.getRealm() == realm) {
                controls.removeMaintenance(i);
                return Optional.of(plan);
            }
        }
        return Optional.empty();
    }
}
