title: "spacy_oov"
description: "Fits, evaluates and packages vectors for unknown words. See docs/workflows.md."

vars:
  # The base pipeline, the method to fit and evaluate on it, and what methods learn from.
  vectors: "en_core_web_lg"
  method: "fusion-fitted"
  lexicon: "wordnet"
  corpus: "assets/enwiki"
  # For the model card. WordNet's licence is known.
  author: ""
  lexicon_license: ""
  corpus_name: ""
  corpus_license: "CC BY-SA"
  # "cpu" or "paper". A rehearsal of 1 or more runs at most that many epochs, folds and seeds.
  scale: "cpu"
  rehearsal: 0
  gpu_id: -1
  # A folder laid out like assets/, to copy from in place of downloading.
  assets_from: ""
  vectors_zh: "zh_core_web_md"
  vectors_de: "de_core_news_lg"
  vectors_th: "corpus/thai-stand-in.vec"
  lexicon_zh: "cmn"
  lexicon_de: "deu"
  lexicon_th: "tha"
  kesub_methods: "mimick,lstm-def,bos,gwr,kesub-paper,kesub-default"
  evaluation: "--scale ${vars.scale} --rehearsal ${vars.rehearsal} --gpu-id ${vars.gpu_id} --cache training/cache"
  crw_repo: "https://github.com/timoschick/form-context-model"
  enwiki_url: "https://raw.githubusercontent.com/ag-gipp/wikiextractor/6b6a412dda77cbbda4af9614ebecf30950ae0553/text-excellent/AA"

directories: [assets, corpus, training, results, packages]

workflows:
  demo: [demo-fit, demo-evaluate]
  all: [verify, fit, evaluate-words, evaluate-few-shot, evaluate-classification, evaluate-ner, evaluate-stock,
        convert, compare, package]
  kesub: [verify, thai-stand-in, kesub-similarity, kesub-classification, kesub-analysis]
  fusion: [verify, fusion-words, fusion-real, fusion-repair, fusion-field, fusion-ablation, fusion-downstream]
  reading: [verify, reading-few-shot, reading-downstream, reading-similarity]

# A base or a lexicon may be a name, which `deps` cannot watch. So the steps that read one always
# run, and themselves reuse whatever was made from the same content. No script may need quotes,
# which Windows would pass on: a value that may have spaces is written --option=value.
commands:
  - name: verify
    help: "Fetch the assets that are missing, and stop if any is truncated or corrupt."
    script:
      - python -m spacy_oov assets . --source=${vars.assets_from}

  - name: demo-fit
    help: "Fit BoS on the sample table, and impute three words with it and with fusion."
    script:
      - python -m spacy_oov fit sample training/demo --method bos --overwrite --if-changed
      - python -m spacy_oov impute training/demo --file configs/demo.txt
      - python -m spacy_oov impute sample --file configs/demo.txt

  - name: demo-evaluate
    help: "Score methods on words hidden from the sample table."
    script:
      - python -m spacy_oov evaluate sample --output results/demo --method zero,random,symspell,fusion --task
        hidden,hidden-stems

  - name: fit
    help: "Write the base pipeline with the chosen method in it."
    script:
      - python -m spacy_oov fit ${vars.vectors} training/${vars.method} --method ${vars.method}
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} --gpu-id ${vars.gpu_id} --overwrite --if-changed
    outputs: ["training/${vars.method}"]
    no_skip: true

  - name: evaluate-words
    help: "Hidden words, misspellings and word similarity."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/words --method
        zero,random,symspell,fusion,${vars.method} --task
        hidden,hidden-stems,misspellings,rareword,card660,men,simlex,wordsim353,simverb,mturk,umnsrs-sim,umnsrs-rel,mayosrs
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: evaluate-few-shot
    help: "Chimeras, definitional nonces and CRW."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/few-shot --method
        random,context-mean,alacarte,${vars.method} --task chimeras,chimeras-true-vector,nonces,crw
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: evaluate-classification
    help: "TREC, SST, MR and CR with words dropped, and SST-2 under typos."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/classification --method
        zero,random,symspell,${vars.method} --task trec,sst5,sst2,mr,cr,sst2-typos --drop 0,25,50,75,100
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: evaluate-ner
    help: "A BiLSTM tagger on CoNLL-2003, BC2GM and WNUT-17."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/ner --method zero,${vars.method} --task
        conll2003,bc2gm,wnut17 --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: evaluate-stock
    help: "Feed the base pipeline's own NER, tagger and parser, under typos."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/stock --method
        zero,symspell,fusion,${vars.method} --task stock --lexicon=${vars.lexicon} --corpus=${vars.corpus}
        ${vars.evaluation}

  - name: convert
    help: "Convert SST-2 and CoNLL-2003 for spacy train."
    script:
      - python -m spacy_oov convert sst2 corpus/sst2 --overwrite
      - python -m spacy_oov convert conll2003 corpus/conll2003 --overwrite
    deps: [assets/sst2, assets/conll2003]
    outputs: [corpus/sst2, corpus/conll2003]

  - name: compare
    help: "Train a textcat and an NER with and without imputation, three seeds each."
    script:
      - python -m spacy_oov compare configs/textcat.cfg corpus/sst2 --output results/textcat-training
        --vectors=${vars.vectors} --gpu-id ${vars.gpu_id}
      - python -m spacy_oov compare configs/ner.cfg corpus/conll2003 --output results/ner-training
        --vectors=${vars.vectors} --gpu-id ${vars.gpu_id}
    deps: [corpus/sst2, corpus/conll2003]

  - name: package
    help: "Score the fitted pipeline, and build a wheel of it with a model card."
    script:
      - python -m spacy_oov evaluate training/${vars.method} --output results/package --task
        misspellings,rareword,card660
      - python -m spacy_oov card training/${vars.method} training/meta.json --results results/package/results.json
        --author=${vars.author} --lexicon-license=${vars.lexicon_license} --corpus-name=${vars.corpus_name}
        --corpus-license=${vars.corpus_license} --overwrite
      - python -m spacy package training/${vars.method} packages --meta-path training/meta.json --name oov_model
        --build wheel --force
    deps: ["training/${vars.method}", assets/misspellings-wikipedia, assets/rareword, assets/card660]
    outputs: [packages]

  - name: fusion-words
    help: "fusion with and without fitting: by kind of word, in context, and its calibration."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/words --method fusion,fusion-fitted
        --task
        hidden,hidden-sentence,calibration,calibration-typos,kinds,misspellings,rareword,card660,chimeras,chimeras-leaking
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: fusion-real
    help: "fusion on tweets, a field's terms and other noise, and on keys in another order."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/real --method zero,symspell-table,fusion
        --task resent-tweets,mesh-synonyms,typos,noise ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/shuffled --method fusion
        --task misspellings,typos --key-order shuffled ${vars.evaluation}

  - name: fusion-repair
    help: "Corrections of real misspellings, with and without rows, and of clean text."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/repair --method zero,symspell,fusion
        --task all-misspellings,jfleg,holbrook,clean-text ${vars.evaluation}

  - name: fusion-field
    help: "extend on Wikipedia and on biomedical text, with a corpus and with a glossary."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/field --method fusion
        --task corpus-terms,bc2gm-terms,gene-symbols,acronyms ${vars.evaluation}

  - name: fusion-ablation
    help: "Fit fusion with no corpus, and then with one more source left out."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/no-corpus --method
        fusion-fitted,fusion-no-ngrams,fusion-no-reshape --task
        hidden,hidden-sentence,misspellings,rareword,card660,chimeras --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/no-lexicon --method fusion-fitted
        --task hidden,hidden-sentence,misspellings,rareword,card660,chimeras ${vars.evaluation}

  - name: fusion-downstream
    help: "Classification with every word of the tasks dropped, and then imputed."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/downstream --method fusion-fitted
        --task trec,sst5,mr,cr --drop 100 --seeds 3 --lexicon=${vars.lexicon} --corpus=${vars.corpus}
        ${vars.evaluation}

  - name: thai-stand-in
    help: "Derive a Thai table from XLM-RoBERTa, which stands in for real vectors."
    script:
      - python -m spacy_oov thai-stand-in corpus/thai-stand-in.vec --overwrite
    outputs: [corpus/thai-stand-in.vec]

  - name: kesub-similarity
    help: "Table 1 of the KeSub paper: similarity in four languages."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table1-en --method
        zero,${vars.kesub_methods} --task rareword,card660 --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors_zh} --output results/kesub/${vars.scale}/table1-zh --method
        zero,${vars.kesub_methods} --task zh240 --lang xx --lexicon=${vars.lexicon_zh} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors_de} --output results/kesub/${vars.scale}/table1-de --method
        zero,${vars.kesub_methods} --task gur350 --lang xx --lexicon=${vars.lexicon_de} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors_th} --output results/kesub/${vars.scale}/table1-th --method
        zero,${vars.kesub_methods} --task th-simlex --lang xx --lexicon=${vars.lexicon_th} ${vars.evaluation}

  - name: kesub-classification
    help: "Tables 2 and 3: classification with some, and all, words dropped."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table2 --method
        zero,kesub-default --task trec,sst5,mr,cr --drop 0,25,50,75 --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table3 --method
        zero,${vars.kesub_methods} --task trec,sst5,mr,cr --drop 100 --seeds 3 --lexicon=${vars.lexicon}
        ${vars.evaluation}

  - name: kesub-analysis
    help: "Tables 4 to 6: ablation, neighbours and medical terms. Then the checks for leaks and drift."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table4 --method
        kesub-paper,kesub-no-knowledge,kesub-no-subword --task rareword --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table5 --method
        ${vars.kesub_methods} --task neighbours --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table6 --method
        zero,${vars.kesub_methods} --task umnsrs-sim,mayosrs --lexicon assets/mesh2015/tree-numbers.tsv
        ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/unlinked --method
        kesub-paper,kesub-default --task rareword --unlink --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/hidden --method
        bos,kesub-no-knowledge,kesub-paper,kesub-default --task hidden --lexicon=${vars.lexicon} ${vars.evaluation}

  - name: kesub-paper
    help: "Run the kesub workflow at paper scale, on Google News and fastText vectors."
    script:
      - python -m spacy_oov at-paper-scale kesub-similarity,kesub-classification,kesub-analysis
        --use=vectors=assets/vectors/google-news.bin.gz --use=vectors_zh=assets/vectors/cc.zh.300.vec.gz
        --use=vectors_de=assets/vectors/cc.de.300.vec.gz --use=vectors_th=assets/vectors/cc.th.300.vec.gz
        --var=vectors_zh=${vars.vectors_zh} --var=vectors_de=${vars.vectors_de} --var=vectors_th=${vars.vectors_th}
        --var=lexicon_zh=${vars.lexicon_zh} --var=lexicon_de=${vars.lexicon_de} --var=lexicon_th=${vars.lexicon_th}
        --var=kesub_methods=${vars.kesub_methods} --var=vectors=${vars.vectors} --var=lexicon=${vars.lexicon}
        --var=gpu_id=${vars.gpu_id} --var=rehearsal=${vars.rehearsal} --var=assets_from=${vars.assets_from}

  - name: reading-few-shot
    help: "Table 1 of the reading paper (Chimeras), then definitional nonces and CRW."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/table1 --method
        context-mean,alacarte,hice,love,reading-ablation,reading,reading-published-mixing --task
        chimeras,chimeras-leaking,chimeras-true-vector --lexicon=${vars.lexicon} --corpus=${vars.corpus}
        ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/few-shot --method
        alacarte,hice,love,reading-ablation,reading --task nonces,crw --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} ${vars.evaluation}

  - name: reading-downstream
    help: "Table 2: classification and NER, with every word generated."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/table2 --method
        hice,love,reading-ablation,reading --task mr,sst2,conll2003,bc2gm --generated --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} ${vars.evaluation}

  - name: reading-similarity
    help: "Table 3: six similarity sets, with every word generated."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/table3 --method
        hice,love,reading-ablation,reading --task rareword,men,simlex,wordsim353,simverb,mturk --generated
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}

  - name: reading-transformer
    help: "Chimeras with a pretrained transformer as a context encoder. Needs the transformers extra."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/transformer --method
        reading-transformer --task chimeras,chimeras-leaking,chimeras-true-vector --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} ${vars.evaluation}

  - name: reading-seeds
    help: "Chimeras with and without similar contexts, from three fits each."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/reading/${vars.scale}/seeds --method
        reading-ablation,reading --fits 3 --task chimeras --lexicon=${vars.lexicon} --corpus=${vars.corpus}
        ${vars.evaluation}

  - name: transformers
    help: "What a pretrained transformer adds, on Wikipedia's sentences and on Chimeras."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/transformers/sentences --method
        fusion,fusion-fitted,fusion-transformer,reading-transformer --task hidden-sentence --hold-out 10
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/transformers/chimeras --method
        fusion-transformer --task chimeras,chimeras-leaking --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} ${vars.evaluation}

  - name: published
    help: "Each method in its published form and size, on this table and corpus. Needs a GPU, or days."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/published/kesub --method
        mimick-paper,lstm-def-paper,bos-paper,gwr-paper,kesub-paper --task rareword,card660
        --lexicon=${vars.lexicon} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/published/chimeras --method
        hice-paper,love-paper,reading-ablation-paper,reading-paper --task chimeras,chimeras-leaking
        --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}
      - python -m spacy_oov evaluate ${vars.vectors} --output results/published/similarity --method
        hice-paper,love-paper,reading-ablation-paper,reading-paper --task
        rareword,men,simlex,wordsim353,simverb,mturk --generated --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} ${vars.evaluation}

  - name: reading-paper
    help: "Run the reading workflow at paper scale, on WikiText-103."
    script:
      - python -m spacy_oov at-paper-scale reading-few-shot,reading-downstream,reading-similarity
        --use=corpus=assets/wikitext-103-raw.zip --var=corpus=${vars.corpus} --var=vectors=${vars.vectors}
        --var=lexicon=${vars.lexicon} --var=gpu_id=${vars.gpu_id} --var=rehearsal=${vars.rehearsal}
        --var=assets_from=${vars.assets_from}

  - name: benchmark
    help: "Time fusion and kesub through every interface, on news, tweets and biomedical text."
    script:
      - python -m spacy_oov convert conll2003 corpus/conll2003 --overwrite
      - python -m spacy_oov convert wnut17 corpus/wnut17 --overwrite
      - python -m spacy_oov convert bc2gm corpus/bc2gm --overwrite
      - python -m spacy_oov benchmark ${vars.vectors} --method fusion,fusion-fitted,kesub --part
        words,texts,start,commands,files --text corpus/conll2003/dev.spacy --text corpus/wnut17/dev.spacy --text
        corpus/bc2gm/dev.spacy --lexicon=${vars.lexicon} --corpus=${vars.corpus} --cache training/cache --output
        results/benchmark.json --overwrite
      - python -m spacy_oov benchmark ${vars.vectors} --method fusion,fusion-fitted,kesub --part texts --text
        nltk:corpora/twitter_samples/tweets.20150430-223406.json --lexicon=${vars.lexicon} --corpus=${vars.corpus}
        --cache training/cache --output results/tweets.json --overwrite
      - python -m spacy_oov benchmark ${vars.vectors} --part growth --text assets/enwiki/wiki_39 --output
        results/growth.json --overwrite

  - name: tradeoff
    help: "Plot every method's quality against its speed."
    script:
      - python -m spacy_oov evaluate ${vars.vectors} --output results/tradeoff --method
        zero,symspell,fusion,fusion-fitted,kesub,bos,mimick,gwr,lstm-def,love,hice,reading --task
        card660,rareword,misspellings --lexicon=${vars.lexicon} --corpus=${vars.corpus} ${vars.evaluation}
      - python -m spacy_oov benchmark ${vars.vectors} --part words --method
        fusion,fusion-fitted,kesub,bos,mimick,gwr,lstm-def,love,hice,reading --lexicon=${vars.lexicon}
        --corpus=${vars.corpus} --cache training/cache --output results/tradeoff/speed.json --overwrite
      - python -m spacy_oov plot results/tradeoff/results.json results/tradeoff/speed.json
        results/tradeoff/tradeoff.png --task card660 --overwrite

  - name: train-scorer
    help: "Retrain the weights that fusion ships with, on no benchmark's words."
    script:
      - python -m spacy_oov train-speller en_core_web_lg spacy_oov/methods/fusion/speller.npz --corpus assets/enwiki
        --also en_core_web_md,assets/enwiki --also nltk:models/word2vec_sample/pruned.word2vec.txt,assets/enwiki
        --also de_core_news_lg,nltk:corpora/europarl_raw/german --also ru_core_news_lg --assets assets
        --gpu-id ${vars.gpu_id} --overwrite
      - python -m spacy_oov train-scorer en_core_web_lg spacy_oov/methods/fusion/scorer.npz
        --also de_core_news_lg --also ru_core_news_lg --also nltk:models/word2vec_sample/pruned.word2vec.txt
        --assets assets --gpu-id
        ${vars.gpu_id} --overwrite
      - python -m spacy_oov train-gate en_core_web_lg spacy_oov/methods/fusion/context_gate.npz
        --also de_core_news_lg,nltk:corpora/europarl_raw/german
        --also nltk:models/word2vec_sample/pruned.word2vec.txt,assets/enwiki --corpus
        assets/enwiki --assets assets --gpu-id ${vars.gpu_id} --overwrite

  - name: sample
    help: "Cut the sample table that ships with the package."
    script:
      - python -m spacy_oov sample en_core_web_lg spacy_oov/sample/sample.npz --overwrite

# docs/data.md credits the authors of each data set.
assets:
  # For paper scale. These downloads are untested, so they have no checksum.
  - {dest: assets/vectors/google-news.bin.gz, url: "https://github.com/RaRe-Technologies/gensim-data/releases/download/word2vec-google-news-300/word2vec-google-news-300.gz", extra: true}
  - {dest: assets/vectors/cc.zh.300.vec.gz, url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.zh.300.vec.gz", extra: true}
  - {dest: assets/vectors/cc.de.300.vec.gz, url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.de.300.vec.gz", extra: true}
  - {dest: assets/vectors/cc.th.300.vec.gz, url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.th.300.vec.gz", extra: true}
  - {dest: assets/wikitext-103-raw.zip, url: "https://wikitext.smerity.com/wikitext-103-raw-v1.zip", extra: true}
  # For both scales.
  - {dest: assets/bc2gm/devel.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/devel.tsv", checksum: "ad6d0fe39f4e355e91a6c0fdf76531c3"}
  - {dest: assets/bc2gm/test.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/test.tsv", checksum: "96b3af95b2c03247979cd6a0176e0957"}
  - {dest: assets/bc2gm/train.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/train.tsv", checksum: "84bd4200ad7fc89454f367c0811e05e1"}
  - {dest: assets/card660/dataset.tsv, url: "https://raw.githubusercontent.com/pilehvar/pilehvar.github.io/0253ea205a618ef3b150aa2f9c739e6e50488114/card-660/dataset.tsv", checksum: "8055e94776765fa5347392a7b95e0d91"}
  - {dest: assets/chimeras/alacarte/dataset.l2.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l2.fixed.test.txt", checksum: "0f5ae3defb718ef2dc3edaf033334068"}
  - {dest: assets/chimeras/alacarte/dataset.l2.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l2.fixed.train.txt", checksum: "1b85644f11b8f01813fa56cbfb3821cc"}
  - {dest: assets/chimeras/alacarte/dataset.l4.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l4.fixed.test.txt", checksum: "a6ecd41b3f6da44d013cf9d0504a278d"}
  - {dest: assets/chimeras/alacarte/dataset.l4.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l4.fixed.train.txt", checksum: "0b5e95afcd56af6bc183620acb732746"}
  - {dest: assets/chimeras/alacarte/dataset.l6.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l6.fixed.test.txt", checksum: "b6d96ade1008fef94d380f26acd92450"}
  - {dest: assets/chimeras/alacarte/dataset.l6.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l6.fixed.train.txt", checksum: "31609bd7423f86de23def13edf2826f5"}
  - {dest: assets/chimeras/hice/data.l2.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l2.txt", checksum: "0fa5cd750243d59b089cb7ad04ea27c5"}
  - {dest: assets/chimeras/hice/data.l4.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l4.txt", checksum: "f1d9880a29176db7bb9e2398ef85a52f"}
  - {dest: assets/chimeras/hice/data.l6.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l6.txt", checksum: "4b59e7c4027e751f4d9bb2c5f90021c7"}
  - {dest: assets/chimeras/hice/dataset.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/dataset.txt", checksum: "e8cdcea0ae31879fbada3d20df85b6bc"}
  - {dest: assets/conll2003/test.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/conll2003/train.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/conll2003/valid.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/cr/custrev.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/custrev.all", checksum: "7c63aa80c529cdf485aa5edfa911e80a"}
  - {dest: assets/crw-dev/CRW-550.txt, url: "https://raw.githubusercontent.com/timoschick/form-context-model/4e7c3222491b6c09687d58bc0e00c2406952f0e0/crw-dev/CRW-550.txt", checksum: "64ef3202e115186d10006e6265264af5"}
  - {dest: assets/gur350/wortpaare350.gold.pos.txt, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/gurevych/wortpaare350.gold.pos.txt", checksum: "6847c813863b7d7ac787bd3da94d031f"}
  - {dest: assets/mayosrs/MayoSRS.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/MayoSRS/MayoSRS.txt", checksum: "454ae95ed62a834230e6258c1b31a588"}
  - {dest: assets/men/MEN_dataset_natural_form_full, url: "https://raw.githubusercontent.com/qianchu/rare_we/b4657423f858b5786272bec01f1c64b6bb86bd42/eval/eval_data/MEN/MEN_dataset_natural_form_full", checksum: "acd96db1a843ddeb09070ea7c845b9b5"}
  - {dest: assets/mesh2015/tree-numbers.tsv, url: "https://raw.githubusercontent.com/dhimmel/mesh/9e16dfdca6c6d32cf8d1dcb4149c86be58a1a029/data/tree-numbers.tsv", checksum: "ba81ddac0b1993202d8241623e3a9528"}
  - {dest: assets/mesh2024/data_mesh_thesaurus.rds, url: "https://raw.githubusercontent.com/jaytimm/mesh-resources/c72a6a58891156b8ecbe8df97b7142daf1e2b1c9/data/data_mesh_thesaurus.rds", checksum: "2b2e880922530858ab5317545691624c"}
  - {dest: assets/holbrook/holbrook-tagged.dat, url: "https://raw.githubusercontent.com/sowmyavijayakumar/SpellCheck-SVM/1c4df31246be6d7ca9f52f6aff84f0d1247280a3/holbrook-tagged.dat", checksum: "a0872401c17c1f09f0afd1f70d3511bb"}
  - {dest: assets/jfleg-dev/dev.src, url: "https://raw.githubusercontent.com/keisks/jfleg/ee06ff806a208aba815ac45313f4e750a48330a5/dev/dev.src", checksum: "d8b9c19bc39c483cf31802591b28483b"}
  - {dest: assets/jfleg-dev/dev.ref0, url: "https://raw.githubusercontent.com/keisks/jfleg/ee06ff806a208aba815ac45313f4e750a48330a5/dev/dev.ref0", checksum: "cc0b18052013856e911ea67d565413ef"}
  - {dest: assets/jfleg-dev/dev.ref1, url: "https://raw.githubusercontent.com/keisks/jfleg/ee06ff806a208aba815ac45313f4e750a48330a5/dev/dev.ref1", checksum: "1477d613f8ecf1eb60f1263a4535f16c"}
  - {dest: assets/jfleg-dev/dev.ref2, url: "https://raw.githubusercontent.com/keisks/jfleg/ee06ff806a208aba815ac45313f4e750a48330a5/dev/dev.ref2", checksum: "59631c5d0a4f89aa7e61e43b0f66ec12"}
  - {dest: assets/jfleg-dev/dev.ref3, url: "https://raw.githubusercontent.com/keisks/jfleg/ee06ff806a208aba815ac45313f4e750a48330a5/dev/dev.ref3", checksum: "b0d70713754a2668a3054b8ec2026ef9"}
  - {dest: assets/misspellings-wikipedia/wikipedia.dat, url: "https://raw.githubusercontent.com/ngais/CS175-Autocorrect/a1bccdc1305ed7b799d760774769cdf5b7e92075/DataSets/wikipedia.dat", checksum: "669138d1dbacc30cb62e19c1d55eb22a"}
  - {dest: assets/mr/rt-polarity.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/rt-polarity.all", checksum: "908b4ca55b130f6adb0b5d55868b35fa"}
  - {dest: assets/mturk771/MTURK-771.csv, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/mturk/MTURK-771.csv", checksum: "1ba6865b46ed6ee41a43a09d9b7752a8"}
  - {dest: assets/nonces/n2v.definitional.dataset.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-nonces/n2v.definitional.dataset.test.txt", checksum: "db110ab1f53097d6c1676cc34b200775"}
  - {dest: assets/nonces/n2v.definitional.dataset.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-nonces/n2v.definitional.dataset.train.txt", checksum: "e6026af82a2fdd5b13b440225062ebc8"}
  - {dest: assets/rareword/rw-all.csv, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/rw/rw-all.csv", checksum: "cce85adc682df2ed75f0aa18ddddd2a9"}
  - {dest: assets/simlex999/SimLex-999.txt, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/simlex/SimLex-999.txt", checksum: "406383a0f16c060200662f4d7798ec34"}
  - {dest: assets/simverb3500/SimVerb-3500.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/simVerb-3500/data/SimVerb-3500.txt", checksum: "d4e17525e40f42248a63ae4d6606be91"}
  - {dest: assets/sst2-typos/typo_test_0.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_0.txt", checksum: "f8f49ee1b37ec68b0e8977fbe33761e2"}
  - {dest: assets/sst2-typos/typo_test_10.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_10.txt", checksum: "4eee1c68e6ad112d4a1bf74acc0220a7"}
  - {dest: assets/sst2-typos/typo_test_20.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_20.txt", checksum: "6262d5129f2ed9f5cc51b2b7823697fd"}
  - {dest: assets/sst2-typos/typo_test_30.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_30.txt", checksum: "16008650a81ca5e5a326f9500320e0dc"}
  - {dest: assets/sst2-typos/typo_test_40.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_40.txt", checksum: "1ecfb1deba9e1eb808be599c34f47cf6"}
  - {dest: assets/sst2-typos/typo_test_50.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_50.txt", checksum: "4008020d99eb7cf713d84ca0c3d6ce51"}
  - {dest: assets/sst2-typos/typo_test_60.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_60.txt", checksum: "6125452e2af7feebe43707649dea7b78"}
  - {dest: assets/sst2-typos/typo_test_70.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_70.txt", checksum: "d7125d3e8ae17ba0f78b7faed9d4a8a4"}
  - {dest: assets/sst2-typos/typo_test_80.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_80.txt", checksum: "3a23b959994f710cb881b2b9c8977e24"}
  - {dest: assets/sst2-typos/typo_test_90.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_90.txt", checksum: "273a6439efee23b2ecf61f49ff0259d6"}
  - {dest: assets/sst2/stsa.binary.dev, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.dev", checksum: "b627414c0778ffbe284336ba2a34e518"}
  - {dest: assets/sst2/stsa.binary.test, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.test", checksum: "797f1305da9a23378a0168a387453dcf"}
  - {dest: assets/sst2/stsa.binary.train, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.train", checksum: "fe0d92b0d9638921562e7082e0d6f137"}
  - {dest: assets/sst5/stsa.fine.dev, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.dev", checksum: "22a483407dbb6be6a141d84ce669006f"}
  - {dest: assets/sst5/stsa.fine.test, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.test", checksum: "36e6cf007139356976533f9b0d0a7954"}
  - {dest: assets/sst5/stsa.fine.train, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.train", checksum: "09d69926addc03894c0f7a282d50511e"}
  - {dest: assets/th-simlex999/th-simlex-999.csv, url: "https://raw.githubusercontent.com/gwohlgen/thai_word_similarity/8952662a22596c9489fc970259448a0426279c58/th-simlex-999.csv", checksum: "cc41ceb9b2c8fcb3efd3a5030fcedf09"}
  - {dest: assets/trec/TREC.test.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/TREC.test.all", checksum: "0e43dfe89110e97af7e7d5c5dbc55293"}
  - {dest: assets/trec/TREC.train.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/TREC.train.all", checksum: "c62c403d02ef12ad46da9bfb308473d4"}
  - {dest: assets/umnsrs/UMNSRS-rel.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/UMNSRS/UMNSRS-rel.txt", checksum: "4cbaef7c51c01661d1c9a99a55690b5e"}
  - {dest: assets/umnsrs/UMNSRS-sim.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/UMNSRS/UMNSRS-sim.txt", checksum: "237d7943fa0f457c56f8d8f22741c117"}
  - {dest: assets/wnut17/emerging.dev.conll, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.dev.conll", checksum: "29ad3845ac26a060fa3eecce3eb6c0fb"}
  - {dest: assets/wnut17/emerging.test.annotated, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.test.annotated", checksum: "811aac4001facfa08a1b56ee0a9c094a"}
  - {dest: assets/wnut17/wnut17train.conll, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/wnut17train.conll", checksum: "c213127d9438fb2c64fe0fabe8644489"}
  - {dest: assets/wordsim353/combined.tab, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/wordsim-353/combined.tab", checksum: "77c187f17a8f033cde91983c665c3e71"}
  - {dest: assets/zh240/240.txt, url: "https://raw.githubusercontent.com/Leonard-Xu/CWE/bc55e88a4be9480d585f009e36ce169ec041ae15/data/240.txt", checksum: "13dabd6c9f45843f62e652c036da3c60"}
  - {dest: assets/enwiki/wiki_00, url: "${vars.enwiki_url}/wiki_00", checksum: "835ceb09c001c0828468d79c34a6e3d5"}
  - {dest: assets/enwiki/wiki_01, url: "${vars.enwiki_url}/wiki_01", checksum: "0872e89c922595c97ad298c35aef8c09"}
  - {dest: assets/enwiki/wiki_02, url: "${vars.enwiki_url}/wiki_02", checksum: "7bd898a360e0d373858c4e98b01f1c67"}
  - {dest: assets/enwiki/wiki_03, url: "${vars.enwiki_url}/wiki_03", checksum: "3bb184e6db7bd5073f5e01a95a24123c"}
  - {dest: assets/enwiki/wiki_04, url: "${vars.enwiki_url}/wiki_04", checksum: "0de211b564019de869ac96abb03b190d"}
  - {dest: assets/enwiki/wiki_05, url: "${vars.enwiki_url}/wiki_05", checksum: "ee0939b4a9b362ad1c09bdc5bda5bc87"}
  - {dest: assets/enwiki/wiki_06, url: "${vars.enwiki_url}/wiki_06", checksum: "f3794836787d9189ee2638eaf255de11"}
  - {dest: assets/enwiki/wiki_07, url: "${vars.enwiki_url}/wiki_07", checksum: "1d4ed535e31403836d7d686aebc868b8"}
  - {dest: assets/enwiki/wiki_08, url: "${vars.enwiki_url}/wiki_08", checksum: "19ea306645bd81cdc25555742c2b7de6"}
  - {dest: assets/enwiki/wiki_09, url: "${vars.enwiki_url}/wiki_09", checksum: "e5b60e73098b36931fc26f1b2a9c56c2"}
  - {dest: assets/enwiki/wiki_10, url: "${vars.enwiki_url}/wiki_10", checksum: "09014c5ecc3f2f9b5a8cdcb50bfc2b93"}
  - {dest: assets/enwiki/wiki_11, url: "${vars.enwiki_url}/wiki_11", checksum: "73086ce3f3e14f9229fe351cfe5bfb01"}
  - {dest: assets/enwiki/wiki_12, url: "${vars.enwiki_url}/wiki_12", checksum: "4a9e9764b4fc47869369c058155dda89"}
  - {dest: assets/enwiki/wiki_13, url: "${vars.enwiki_url}/wiki_13", checksum: "1bed74984daf34b8a47a1d10f648541d"}
  - {dest: assets/enwiki/wiki_14, url: "${vars.enwiki_url}/wiki_14", checksum: "00e46b4710fd612cd7778464d663ef9b"}
  - {dest: assets/enwiki/wiki_15, url: "${vars.enwiki_url}/wiki_15", checksum: "bce7f48ad6aaec1a33ad8fe9b3c4745d"}
  - {dest: assets/enwiki/wiki_16, url: "${vars.enwiki_url}/wiki_16", checksum: "3940302e32a603303c21f073adbf7c2d"}
  - {dest: assets/enwiki/wiki_17, url: "${vars.enwiki_url}/wiki_17", checksum: "919523e90de0fad777d638156d457f6c"}
  - {dest: assets/enwiki/wiki_18, url: "${vars.enwiki_url}/wiki_18", checksum: "20bc3b7777d8b5c1107c05c46b5299d7"}
  - {dest: assets/enwiki/wiki_19, url: "${vars.enwiki_url}/wiki_19", checksum: "8f68abc5d7efbfc0500f8d855039f440"}
  - {dest: assets/enwiki/wiki_20, url: "${vars.enwiki_url}/wiki_20", checksum: "805c162b146320c0abd3d830cd642773"}
  - {dest: assets/enwiki/wiki_21, url: "${vars.enwiki_url}/wiki_21", checksum: "1199eed72c9ed290686ec383c3239599"}
  - {dest: assets/enwiki/wiki_22, url: "${vars.enwiki_url}/wiki_22", checksum: "ff56ad16a1961ba51095011f1a48e675"}
  - {dest: assets/enwiki/wiki_23, url: "${vars.enwiki_url}/wiki_23", checksum: "d97eae81d16c7881b1de2d1a4d801d68"}
  - {dest: assets/enwiki/wiki_24, url: "${vars.enwiki_url}/wiki_24", checksum: "8a972a2a10d973b09cc0cf124616a9c5"}
  - {dest: assets/enwiki/wiki_25, url: "${vars.enwiki_url}/wiki_25", checksum: "5d668a1da98a36e19d2f259f7953eb05"}
  - {dest: assets/enwiki/wiki_26, url: "${vars.enwiki_url}/wiki_26", checksum: "23fafe531f732fee671699e5d229d9f1"}
  - {dest: assets/enwiki/wiki_27, url: "${vars.enwiki_url}/wiki_27", checksum: "583b4b562a02f25ebe1bc29b8221ac02"}
  - {dest: assets/enwiki/wiki_28, url: "${vars.enwiki_url}/wiki_28", checksum: "ebeba48588f664c1015340723e21ed4b"}
  - {dest: assets/enwiki/wiki_29, url: "${vars.enwiki_url}/wiki_29", checksum: "8470640e7fd1269911cd00d2fc42d065"}
  - {dest: assets/enwiki/wiki_30, url: "${vars.enwiki_url}/wiki_30", checksum: "c4b3aeec7937916c9209e742ca5f3acd"}
  - {dest: assets/enwiki/wiki_31, url: "${vars.enwiki_url}/wiki_31", checksum: "5f771d24e6962c8039a709a1c93f75f0"}
  - {dest: assets/enwiki/wiki_32, url: "${vars.enwiki_url}/wiki_32", checksum: "6cf7a07a88008c751bd10b851bd434e5"}
  - {dest: assets/enwiki/wiki_33, url: "${vars.enwiki_url}/wiki_33", checksum: "928d6e9d69a6280a2ec09ad0bb5bd537"}
  - {dest: assets/enwiki/wiki_34, url: "${vars.enwiki_url}/wiki_34", checksum: "1addbebbdcd8a53e79edd17c9220533a"}
  - {dest: assets/enwiki/wiki_35, url: "${vars.enwiki_url}/wiki_35", checksum: "b912254ad22431bfa9f9821f0811ecdf"}
  - {dest: assets/enwiki/wiki_36, url: "${vars.enwiki_url}/wiki_36", checksum: "be0ef96b3a4844b3f14467a9eab40f9b"}
  - {dest: assets/enwiki/wiki_37, url: "${vars.enwiki_url}/wiki_37", checksum: "4f81d5512c82bf9294363e4f1f0ac897"}
  - {dest: assets/enwiki/wiki_38, url: "${vars.enwiki_url}/wiki_38", checksum: "0ce2d26406c3a28bbb46f81ec193c40a"}
  - {dest: assets/enwiki/wiki_39, url: "${vars.enwiki_url}/wiki_39", checksum: "cfd35dce7d4027c0eeb5e009fefd85da"}
  # 414 files under one checksum.
  - dest: assets/crw-dev/context
    git: {repo: "${vars.crw_repo}", branch: master, path: crw-dev/context}
    checksum: "7d26bc2377777c2ecc9645891638698c"
