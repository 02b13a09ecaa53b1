package com.acme;

import com.thoughtworks.xstream.XStream;
import java.io.StringReader;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.XdmNode;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.dom4j.DocumentHelper;

public class Step extends RichMapFunction<Long, String> {
    private transient Processor saxon;

    @Override
    public void open(OpenContext context) throws Exception {
        saxon = new Processor(false);
    }

    @Override
    public String map(Long id) throws Exception {
        String xml = new XStream().toXML(new long[] {id});
        XdmNode source = saxon.newDocumentBuilder().build(new StreamSource(new StringReader(xml)));
        return saxon.newXPathCompiler().evaluate("sum(//long)", source)
                + DocumentHelper.parseText(xml).valueOf("//long");
    }
}
