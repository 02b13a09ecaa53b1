package com.acme;

import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.api.runtime.KieSession;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Payment {
        private long amount;
        private boolean flagged;

        public long getAmount() {
            return amount;
        }

        public boolean isFlagged() {
            return flagged;
        }

        public void setFlagged(boolean flagged) {
            this.flagged = flagged;
        }
    }

    private transient KieBase rules;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        rules = new org.kie.internal.utils.KieHelper()
                .addContent(
                        "package fraud;\nimport com.acme.Step.Payment;\n"
                                + "rule \"large\" when p : Payment(amount > 100) then p.setFlagged(true); end\n",
                        ResourceType.DRL)
                .build();
    }

    @Override
    public String map(Long id) {
        Payment payment = new Payment();
        payment.amount = id * 60;
        KieSession session = rules.newKieSession();
        try {
            session.insert(payment);
            session.fireAllRules();
        } finally {
            session.dispose();
        }
        return id + " " + payment.isFlagged();
    }
}
