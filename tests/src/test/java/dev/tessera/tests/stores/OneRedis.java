package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;

import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.protocol.Ids;
import dev.tessera.store.leader.Term;
import dev.tessera.store.realm.RealmRecords;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an open realm of its own and two processes' views of it, with no service. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OneRedis {
    RedisServers servers;
    String url;
    int realm;
    StoreClient near;

    /** Reaches Redis through {@link #link}. */
    StoreClient far;

    FaultyLink link;

    @BeforeAll
    void startRedis(@TempDir Path folder) {
        servers = new RedisServers(folder);
        url = servers.startSingle();
    }

    @BeforeEach
    void openRealm() {
        link = FaultyLink.to(servers.primary().port);
        near = new StoreClient(++realm, Map.of("TESSERA_REDIS_URL", url));
        far = new StoreClient(realm, Map.of("TESSERA_REDIS_URL", servers.urlThrough(link.port())));
        Term term = new Term("test");
        RealmRecords records = near.bean(RealmRecords.class);
        records.takeOver(term, realm);
        records.open(term, throughOutages("Redis answers").until(near::status, status -> true), 1, 0);
    }

    @AfterEach
    void disconnect() {
        link.close();
        far.close();
        near.close();
    }

    @AfterAll
    void stopRedis() {
        servers.close();
    }

    long character(long serial, long gold) {
        long id = Ids.character(realm, serial);
        near.admit(id);
        if (gold > 0) {
            near.confirm(StoreClient.gold(id, gold));
        }
        return id;
    }
}
