package dev.tessera.infra.bots;

import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.View;
import java.net.URI;
import java.util.Queue;

/** Keeps a bot's events for its next step, dropping the oldest when full, and passes all on to the plan's listener. */
record Ears(Queue<GameEvent> events, PlayerListener next) implements PlayerListener {
    @Override
    public void onEvent(GameEvent event) {
        while (!events.offer(event)) {
            events.poll();
        }
        next.onEvent(event);
    }

    @Override
    public void onConnected(URI gateway) {
        next.onConnected(gateway);
    }

    @Override
    public void onSnapshot(View view) {
        next.onSnapshot(view);
    }

    @Override
    public void onOutcome(Outcome outcome) {
        next.onOutcome(outcome);
    }

    @Override
    public void onWaiting(String reason, int position) {
        next.onWaiting(reason, position);
    }

    @Override
    public void onGoodbye(String code, String detail) {
        next.onGoodbye(code, detail);
    }

    @Override
    public void onRefresh() {
        next.onRefresh();
    }

    @Override
    public void onState(Player.State state) {
        next.onState(state);
    }
}
