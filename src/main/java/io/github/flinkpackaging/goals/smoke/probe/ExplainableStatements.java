package io.github.flinkpackaging.goals.smoke.probe;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.table.operations.CompileAndExecutePlanOperation;
import org.apache.flink.table.operations.CreateTableASOperation;
import org.apache.flink.table.operations.ExplainOperation;
import org.apache.flink.table.operations.ModifyOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.QueryOperation;
import org.apache.flink.table.operations.ReplaceTableAsOperation;
import org.apache.flink.table.operations.StatementSetOperation;
import org.apache.flink.table.operations.ddl.CompilePlanOperation;
import org.apache.flink.table.operations.ddl.CreateTableOperation;

/** Finds what there is to explain in a statement. */
final class ExplainableStatements {
    private ExplainableStatements() {}

    /** None for a statement that can only be executed, such as CALL. A table that is made from a query is declared. */
    static List<Operation> of(Operation operation, SqlSession session) {
        if (operation instanceof ExplainOperation) {
            return of(((ExplainOperation) operation).getChild(), session);
        }
        if (operation instanceof CompilePlanOperation) {
            return of(((CompilePlanOperation) operation).getOperation(), session);
        }
        if (operation instanceof CompileAndExecutePlanOperation) {
            return of(((CompileAndExecutePlanOperation) operation).getOperation(), session);
        }
        if (operation instanceof StatementSetOperation) {
            return ((StatementSetOperation) operation)
                    .getOperations().stream()
                            .flatMap(member -> of(member, session).stream())
                            .collect(Collectors.toList());
        }
        if (operation instanceof CreateTableASOperation) {
            CreateTableASOperation create = (CreateTableASOperation) operation;
            session.declare(tables -> tables.executeInternal(create.getCreateTableOperation()));
            return List.of(create.toSinkModifyOperation(session.open().getCatalogManager()));
        }
        if (operation instanceof ReplaceTableAsOperation) {
            ReplaceTableAsOperation replace = (ReplaceTableAsOperation) operation;
            CreateTableOperation create = replace.getCreateTableOperation();
            session.declare(tables -> {
                tables.executeSql(
                        "DROP TABLE IF EXISTS " + create.getTableIdentifier().asSerializableString());
                tables.executeInternal(create);
            });
            return List.of(replace.toSinkModifyOperation(session.open().getCatalogManager()));
        }
        boolean isQuery = operation instanceof ModifyOperation || operation instanceof QueryOperation;
        return isQuery ? List.of(operation) : List.of();
    }
}
