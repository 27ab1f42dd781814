<treealign>
<head><treebanks><treebank id="en" filename="en.penn"/><treebank id="fr" filename="fr.penn"/></treebanks></head>
<alignments>
<align type="good"><node treebank_id="en" node_id="s1_1"/><node treebank_id="fr" node_id="s1_1"/></align>
<align type="good"><node treebank_id="en" node_id="s1_2"/><node treebank_id="fr" node_id="s1_2"/></align>
<align type="good"><node treebank_id="en" node_id="s1_3"/><node treebank_id="fr" node_id="s1_3"/></align>
<align type="good"><node treebank_id="en" node_id="s1_501"/><node treebank_id="fr" node_id="s1_501"/></align>
<align type="good"><node treebank_id="en" node_id="s1_502"/><node treebank_id="fr" node_id="s1_502"/></align>
<align type="good"><node treebank_id="en" node_id="s1_503"/><node treebank_id="fr" node_id="s1_503"/></align>
<align type="good"><node treebank_id="en" node_id="s2_1"/><node treebank_id="fr" node_id="s2_1"/></align>
<align type="good"><node treebank_id="en" node_id="s2_2"/><node treebank_id="fr" node_id="s2_2"/></align>
<align type="good"><node treebank_id="en" node_id="s2_3"/><node treebank_id="fr" node_id="s2_3"/></align>
<align type="good"><node treebank_id="en" node_id="s2_4"/><node treebank_id="fr" node_id="s2_4"/></align>
<align type="good"><node treebank_id="en" node_id="s2_5"/><node treebank_id="fr" node_id="s2_5"/></align>
<align type="good"><node treebank_id="en" node_id="s2_501"/><node treebank_id="fr" node_id="s2_501"/></align>
<align type="good"><node treebank_id="en" node_id="s2_502"/><node treebank_id="fr" node_id="s2_502"/></align>
<align type="good"><node treebank_id="en" node_id="s2_503"/><node treebank_id="fr" node_id="s2_503"/></align>
<align type="good"><node treebank_id="en" node_id="s2_504"/><node treebank_id="fr" node_id="s2_504"/></align>
<align type="good"><node treebank_id="en" node_id="s3_1"/><node treebank_id="fr" node_id="s3_1"/></align>
<align type="good"><node treebank_id="en" node_id="s3_2"/><node treebank_id="fr" node_id="s3_3"/></align>
<align type="good"><node treebank_id="en" node_id="s3_3"/><node treebank_id="fr" node_id="s3_2"/></align>
<align type="good"><node treebank_id="en" node_id="s3_4"/><node treebank_id="fr" node_id="s3_4"/></align>
<align type="good"><node treebank_id="en" node_id="s3_501"/><node treebank_id="fr" node_id="s3_501"/></align>
<align type="good"><node treebank_id="en" node_id="s3_502"/><node treebank_id="fr" node_id="s3_502"/></align>
<align type="good"><node treebank_id="en" node_id="s3_503"/><node treebank_id="fr" node_id="s3_503"/></align>
<align type="good"><node treebank_id="en" node_id="s4_1"/><node treebank_id="fr" node_id="s4_1"/></align>
<align type="good"><node treebank_id="en" node_id="s4_2"/><node treebank_id="fr" node_id="s4_2"/></align>
<align type="good"><node treebank_id="en" node_id="s4_3"/><node treebank_id="fr" node_id="s4_3"/></align>
<align type="good"><node treebank_id="en" node_id="s4_501"/><node treebank_id="fr" node_id="s4_501"/></align>
<align type="good"><node treebank_id="en" node_id="s4_502"/><node treebank_id="fr" node_id="s4_502"/></align>
<align type="good"><node treebank_id="en" node_id="s4_503"/><node treebank_id="fr" node_id="s4_503"/></align>
<align type="good"><node treebank_id="en" node_id="s5_1"/><node treebank_id="fr" node_id="s5_1"/></align>
<align type="good"><node treebank_id="en" node_id="s5_2"/><node treebank_id="fr" node_id="s5_2"/></align>
<align type="good"><node treebank_id="en" node_id="s5_3"/><node treebank_id="fr" node_id="s5_3"/></align>
<align type="good"><node treebank_id="en" node_id="s5_4"/><node treebank_id="fr" node_id="s5_4"/></align>
<align type="good"><node treebank_id="en" node_id="s5_5"/><node treebank_id="fr" node_id="s5_5"/></align>
<align type="good"><node treebank_id="en" node_id="s5_501"/><node treebank_id="fr" node_id="s5_501"/></align>
<align type="good"><node treebank_id="en" node_id="s5_502"/><node treebank_id="fr" node_id="s5_502"/></align>
<align type="good"><node treebank_id="en" node_id="s5_503"/><node treebank_id="fr" node_id="s5_503"/></align>
<align type="good"><node treebank_id="en" node_id="s5_504"/><node treebank_id="fr" node_id="s5_504"/></align>
<align type="good"><node treebank_id="en" node_id="s6_1"/><node treebank_id="fr" node_id="s6_1"/></align>
<align type="good"><node treebank_id="en" node_id="s6_2"/><node treebank_id="fr" node_id="s6_3"/></align>
<align type="good"><node treebank_id="en" node_id="s6_3"/><node treebank_id="fr" node_id="s6_2"/></align>
<align type="good"><node treebank_id="en" node_id="s6_4"/><node treebank_id="fr" node_id="s6_4"/></align>
<align type="good"><node treebank_id="en" node_id="s6_501"/><node treebank_id="fr" node_id="s6_501"/></align>
<align type="good"><node treebank_id="en" node_id="s6_502"/><node treebank_id="fr" node_id="s6_502"/></align>
<align type="good"><node treebank_id="en" node_id="s6_503"/><node treebank_id="fr" node_id="s6_503"/></align>
</alignments>
</treealign>
