package dev.tessera.zone.link;

import dev.tessera.protocol.oversight.Intervention;
import dev.tessera.protocol.oversight.LookRequest;
import dev.tessera.protocol.oversight.OversightGrpc;
import dev.tessera.protocol.oversight.Sighting;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.state.Lease;
import dev.tessera.simulation.cell.Cell;
import dev.tessera.zone.cell.HostedCells;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Lets game masters look into cells and act on them. A call whose cell ends meanwhile runs into its deadline. */
@Component
final class OversightEndpoint extends OversightGrpc.OversightImplBase {
    private final HostedCells cells;

    OversightEndpoint(HostedCells cells) {
        this.cells = cells;
    }

    @Override
    public void look(LookRequest request, StreamObserver<Sighting> world) {
        visit(
                request.getLease(),
                world,
                (cell, answer) -> answer.accept(cell.interventions().look(request.getMost())));
    }

    @Override
    public void intervene(Intervention order, StreamObserver<Reply> world) {
        visit(order.getLease(), world, (cell, answer) -> {
            cell.interventions().apply(order, answer);
            if (!order.hasInspect()) {
                cell.checkpointNow();
            }
        });
    }

    private <T> void visit(Lease lease, StreamObserver<T> world, BiConsumer<Cell, Consumer<T>> job) {
        // With a handler, an answer that comes too late is dropped, and does not throw within the cell.
        ServerCallStreamObserver<T> call = (ServerCallStreamObserver<T>) world;
        call.setOnCancelHandler(() -> {});
        Runnable absent = () -> call.onError(
                Status.UNAVAILABLE.withDescription("The cell does not run here").asException());
        boolean here = cells.visit(lease, cell -> {
            if (!cell.isRunning() || call.isCancelled()) {
                absent.run();
                return;
            }
            job.accept(cell, answer -> {
                call.onNext(answer);
                call.onCompleted();
            });
        });
        if (!here) {
            absent.run();
        }
    }
}
