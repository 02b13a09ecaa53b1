package com.acme;

import com.github.jknack.handlebars.Handlebars;
import com.github.jknack.handlebars.Template;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import java.util.Map;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.owasp.html.Sanitizers;

public class Step extends RichMapFunction<Long, String> {
    private transient Template note;

    @Override
    public void open(OpenContext context) throws Exception {
        note = new Handlebars().compileInline("Order **{{id}}** has shipped.");
    }

    @Override
    public String map(Long id) throws Exception {
        String html =
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(note.apply(Map.of("id", id))));
        return Sanitizers.FORMATTING.sanitize(html);
    }
}
