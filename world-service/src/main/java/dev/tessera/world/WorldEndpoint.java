package dev.tessera.world;

import dev.tessera.protocol.world.AdmitReply;
import dev.tessera.protocol.world.AdmitRequest;
import dev.tessera.protocol.world.WorldGrpc;
import dev.tessera.protocol.world.ZoneOrders;
import dev.tessera.protocol.world.ZoneReport;
import dev.tessera.world.resident.Admissions;
import dev.tessera.world.zones.ZoneRegistry;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import org.springframework.stereotype.Component;

/** What zones and gateways call. */
@Component
final class WorldEndpoint extends WorldGrpc.WorldImplBase {
    private final ZoneRegistry zones;
    private final Admissions admissions;

    WorldEndpoint(ZoneRegistry zones, Admissions admissions) {
        this.zones = zones;
        this.admissions = admissions;
    }

    @Override
    public StreamObserver<ZoneReport> register(StreamObserver<ZoneOrders> orders) {
        return zones.register((ServerCallStreamObserver<ZoneOrders>) orders);
    }

    @Override
    public void admit(AdmitRequest request, StreamObserver<AdmitReply> reply) {
        try {
            admissions.admit(request.getRealm(), request.getCharacter(), request.getName());
            reply.onNext(AdmitReply.getDefaultInstance());
            reply.onCompleted();
        } catch (RuntimeException e) {
            reply.onError(Status.UNAVAILABLE.withDescription(e.getMessage()).asRuntimeException());
        }
    }
}
