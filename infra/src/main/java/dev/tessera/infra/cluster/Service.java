package dev.tessera.infra.cluster;

import dev.tessera.gateway.GatewayService;
import dev.tessera.infra.process.StopStage;
import dev.tessera.login.LoginService;
import dev.tessera.social.SocialService;
import dev.tessera.world.WorldService;
import dev.tessera.zone.ZoneService;
import java.util.Locale;

/** The five services, in the order in which they are started. */
public enum Service {
    WORLD(WorldService.class, StopStage.WORLDS),
    ZONE(ZoneService.class, StopStage.ZONES),
    LOGIN(LoginService.class, StopStage.OTHER_SERVICES),
    GATEWAY(GatewayService.class, StopStage.GATEWAYS),
    SOCIAL(SocialService.class, StopStage.OTHER_SERVICES);

    private final Class<?> main;
    private final StopStage stopStage;

    Service(Class<?> main, StopStage stopStage) {
        this.main = main;
        this.stopStage = stopStage;
    }

    /** Such as {@code zone}. */
    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Class<?> mainClass() {
        return main;
    }

    StopStage stopStage() {
        return stopStage;
    }

    /** Zones and gateways are always numbered; the others only from their second replica. */
    String replicaName(int number) {
        return number == 1 && this != ZONE && this != GATEWAY ? id() : id() + "-" + number;
    }
}
