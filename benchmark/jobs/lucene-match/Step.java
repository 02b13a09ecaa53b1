package com.acme;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient Analyzer analyzer;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        analyzer = CustomAnalyzer.builder()
                .withTokenizer("standard")
                .addTokenFilter("lowercase")
                .addTokenFilter("porterStem")
                .build();
    }

    @Override
    public String map(Long id) throws Exception {
        try (IndexWriter index = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(analyzer))) {
            index.addDocument(java.util.List.of(new TextField("text", "Payments " + id, Field.Store.NO)));
            return ""
                    + new IndexSearcher(DirectoryReader.open(index))
                            .count(new QueryParser("text", analyzer).parse("payment"));
        }
    }
}
