package dev.tessera.events;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.availability.ApplicationAvailabilityBean;
import org.springframework.boot.availability.AvailabilityState;
import org.springframework.boot.availability.ReadinessState;

/**
 * The service's own readiness, except that it refuses traffic until its subscriptions have first been ready. That wait
 * is limited, since play must go on without Kafka, on new replicas too.
 */
final class SubscribedAvailability extends ApplicationAvailabilityBean {
    private final Deadline patience = Deadline.after(Duration.ofSeconds(45));
    private final EventBus bus;
    private volatile boolean subscribed;

    SubscribedAvailability(EventBus bus) {
        this.bus = bus;
    }

    @Override
    public <S extends AvailabilityState> @Nullable S getState(Class<S> type) {
        S state = super.getState(type);
        if (subscribed || !ReadinessState.ACCEPTING_TRAFFIC.equals(state)) {
            return state;
        }
        if (!bus.subscriptionsAreReady() && !patience.hasPassed()) {
            return type.cast(ReadinessState.REFUSING_TRAFFIC);
        }
        subscribed = true;
        return state;
    }
}
