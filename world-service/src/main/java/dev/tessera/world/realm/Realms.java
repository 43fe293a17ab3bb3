package dev.tessera.world.realm;

import dev.tessera.world.archive.Archive;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.IntConsumer;
import org.springframework.stereotype.Component;

/** The realms that exist. They are remembered, so that placement goes on without PostgreSQL. Thread-safe. */
@Component
public final class Realms {
    private final Archive archive;
    private final Collection<Integer> known = new ConcurrentSkipListSet<>();

    Realms(Archive archive) {
        this.archive = archive;
        refresh();
    }

    /** In rising order. */
    public List<Integer> ids() {
        return List.copyOf(known);
    }

    /** A realm's world begins when its first character asks to enter. */
    public void ensure(int realm) {
        if (!known.contains(realm)) {
            archive.addRealm(realm);
            known.add(realm);
        }
    }

    /** Runs the job for every realm, so that one realm's trouble holds up no other, and then throws the last failure. */
    public void forEach(IntConsumer job) {
        RuntimeException failure = null;
        for (int realm : ids()) {
            try {
                job.accept(realm);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    void refresh() {
        known.addAll(archive.realms());
    }
}
