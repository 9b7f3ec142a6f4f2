package example;

import dev.hakem.contract.TableContract;

public final class HighCardContract {
    private HighCardContract() {}

    public static void main(String[] arguments) {
        TableContract.of(new HighCard())
                .options("{\"turnSeconds\": 5}")
                .moves((options, table, seat, chance) ->
                        new HighCard.Move(chance.pick(table.hands().get(seat))))
                .verify(100);
    }
}
