package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.TableFacts.StrayRegistration;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.UnregisteredFactory;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class FactoryUnregistered implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (UnregisteredFactory cause : diagnosis.causes(UnregisteredFactory.class)) {
            String entry = ArchiveIndex.SERVICES + cause.factory.service;
            Finding.Builder finding = Finding.of(
                            RuleId.FACTORY_UNREGISTERED,
                            Severity.errorIf(!cause.uses().isEmpty()),
                            cause)
                    .line(cause.factory.className + " is in " + diagnosis.snapshot.subject
                            + " and has this identifier, but " + entry + " does not list it.");
            StrayRegistration stray = cause.stray;
            if (stray != null && stray.slip == StrayRegistration.Slip.MISNAMED) {
                finding.line("It is listed in " + stray.entry + ", which Flink does not read.")
                        .byHand("rename that file to " + entry);
            } else {
                if (stray != null) {
                    finding.line(
                            stray.slip == StrayRegistration.Slip.EMPTY
                                    ? "That file is empty."
                                    : "Its line there is commented out.");
                }
                finding.byHand(
                        "add the line " + cause.factory.className + " to " + entry + " in the module's resources");
            }
            findings.accept(Wording.evidence(finding, cause)
                    .line(Wording.available(cause.allUses().get(0), diagnosis.snapshot)));
        }
    }
}
