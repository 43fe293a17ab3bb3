package dev.tessera.world.realm;

import dev.tessera.world.archive.Archive;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListSet;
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

    void refresh() {
        known.addAll(archive.realms());
    }
}
