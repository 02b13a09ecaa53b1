package com.acme;

import freemarker.template.Configuration;
import freemarker.template.Template;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;

public class Step extends RichMapFunction<Long, String> {
    private transient Template template;

    @Override
    public void open(OpenContext context) throws Exception {
        template = new Template("invoice", "Invoice ${id}", new Configuration(Configuration.VERSION_2_3_32));
    }

    @Override
    public String map(Long id) throws Exception {
        StringWriter text = new StringWriter();
        template.process(Map.of("id", id), text);
        ByteArrayOutputStream pdf = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage();
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.beginText();
                content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 12);
                content.showText(text.toString());
                content.endText();
            }
            document.save(pdf);
        }
        try (TarArchiveOutputStream archive = new TarArchiveOutputStream(new ByteArrayOutputStream())) {
            TarArchiveEntry entry = new TarArchiveEntry(id + ".pdf");
            entry.setSize(pdf.size());
            archive.putArchiveEntry(entry);
            pdf.writeTo(archive);
            archive.closeArchiveEntry();
        }
        return text.toString();
    }
}
